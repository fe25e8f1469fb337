package main

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// The headings under which --help lists flags. A flag without a group is the command's own.
const (
	ownFlags      = "Flags"
	trainingFlags = "Training"
	featureFlags  = "Features and kernels"
	testingFlags  = "Testing and probabilities"
	jobFlags      = "Naming and queueing"
	columnFlags   = "Choosing columns"
	readingFlags  = "Reading the file"
	globalFlags   = "Global flags"
)

var flagGroups = []string{ownFlags, trainingFlags, featureFlags, testingFlags, jobFlags, columnFlags, readingFlags, globalFlags}

const groupAnnotation = "group"

// setGroup puts a flag under a heading, unless it has one.
func setGroup(f *pflag.Flag, group string) {
	if f.Annotations == nil {
		f.Annotations = map[string][]string{}
	}
	f.Annotations[groupAnnotation] = append(f.Annotations[groupAnnotation], group)
}

func groupOf(f *pflag.Flag) string {
	return cmp.Or(cmp.Or(f.Annotations[groupAnnotation]...), ownFlags)
}

// printHelp prints a command's description, examples, subcommands and flags, fitted to the terminal.
func (a *app) printHelp(cmd *cobra.Command, _ []string) {
	width := min(a.width(), 120)
	for line := range strings.SplitSeq(strings.TrimSpace(cmp.Or(cmd.Long, cmd.Short)), "\n") {
		if len(line) > width {
			line = strings.Join(wrap(line, width), "\n")
		}
		fmt.Fprintln(a.out, line)
	}
	usage := cmd.UseLine()
	if cmd.HasAvailableSubCommands() {
		usage = cmd.CommandPath() + " COMMAND"
	}
	fmt.Fprintf(a.out, "\nUsage:\n  %s\n", usage)
	if cmd.HasExample() {
		fmt.Fprintln(a.out, "\nExamples:")
		for example := range strings.SplitSeq(cmd.Example, "\n") {
			fmt.Fprintln(a.out, wrapExample(example, width))
		}
	}
	var commands [][]string
	for _, sub := range cmd.Commands() {
		if sub.IsAvailableCommand() {
			commands = append(commands, []string{"", sub.Name(), sub.Short})
		}
	}
	if commands != nil {
		fmt.Fprintln(a.out, "\nCommands:")
		(&table{app: a}).print(commands)
	}
	printFlags(a.out, cmd, width)
}

// wrapExample breaks a command line before its flags, with the shell's backslash.
func wrapExample(example string, width int) string {
	if last := strings.LastIndex(example[:min(len(example), width-1)], " --"); len(example) > width && last > 4 {
		return example[:last] + " \\\n" + wrapExample("   "+example[last:], width)
	}
	return example
}

func printFlags(w io.Writer, cmd *cobra.Command, width int) {
	groups := make([]pflag.FlagSet, len(flagGroups))
	cmd.LocalFlags().VisitAll(func(f *pflag.Flag) { groups[slices.Index(flagGroups, groupOf(f))].AddFlag(f) })
	groups[slices.Index(flagGroups, globalFlags)].AddFlagSet(cmd.InheritedFlags())
	for i, heading := range flagGroups {
		if groups[i].HasAvailableFlags() {
			fmt.Fprintf(w, "\n%s:\n%s", heading, groups[i].FlagUsagesWrapped(width))
		}
	}
}
