package main

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"perceptrail/internal/db"
)

// offered says what the shell is offered for a word of a usage line or for a flag's value.
var offered = map[string][]db.Kind{
	"JOB":     {db.KindJob, db.KindName},
	"MODEL":   {db.KindName, db.KindModel},
	"A":       {db.KindName, db.KindModel},
	"B":       {db.KindName, db.KindModel},
	"NAME":    {db.KindName},
	"DATASET": {db.KindDataset},
	"SEARCH":  {db.KindSearch},
}

// completionTime is how long a shell may be kept waiting for a database that does not answer.
const completionTime = 2 * time.Second

// addCompletions makes cmd and its subcommands complete their arguments and flags by the words that stand for them in --help.
func (a *app) addCompletions(cmd *cobra.Command) {
	for _, sub := range cmd.Commands() {
		a.addCompletions(sub)
	}
	if cmd.HasSubCommands() {
		return
	}
	if cmd.ValidArgs == nil && cmd.ValidArgsFunction == nil {
		cmd.ValidArgsFunction = func(cmd *cobra.Command, args []string, prefix string) ([]string, cobra.ShellCompDirective) {
			return a.complete(cmd.Context(), argumentWord(cmd.Use, len(args)), prefix)
		}
	}
	cmd.Flags().VisitAll(func(f *pflag.Flag) {
		word, _ := pflag.UnquoteUsage(f)
		if _, has := cmd.GetFlagCompletionFunc(f.Name); has || word == "" {
			return
		}
		if word == "NAME" && (f.Name != "name" || cmd.Parent().Name() == "dataset") {
			word = "" // It is not a model's.
		}
		cobra.CheckErr(cmd.RegisterFlagCompletionFunc(f.Name, func(cmd *cobra.Command, _ []string, prefix string) ([]string, cobra.ShellCompDirective) {
			return a.complete(cmd.Context(), word, prefix)
		}))
	})
}

// argumentWord returns the word of a usage line, such as "diff JOB JOB", that stands for an argument, or "".
func argumentWord(use string, position int) string {
	use, _, _ = strings.Cut(strings.ReplaceAll(use, "...", "…"), " -")
	words := strings.Fields(use)[1:]
	if position < len(words) {
		return words[position]
	}
	if len(words) > 0 && strings.Contains(words[len(words)-1], "…") {
		return words[len(words)-1]
	}
	return ""
}

// complete returns what may stand for a word such as FILE|DATASET and starts with prefix.
// Where nothing stored does and a file may, the shell offers files.
func (a *app) complete(ctx context.Context, word, prefix string) (completions []string, _ cobra.ShellCompDirective) {
	var kinds []db.Kind
	directive := cobra.ShellCompDirectiveNoFileComp
	for _, choice := range strings.FieldsFunc(word, func(r rune) bool { return strings.ContainsRune("|[]…", r) }) {
		if kinds = append(kinds, offered[choice]...); slices.Contains([]string{"FILE", "DIR", "FOLDER"}, choice) {
			directive = cobra.ShellCompDirectiveDefault
		}
	}
	for _, found := range a.references(ctx, kinds, prefix) {
		completions = append(completions, cobra.CompletionWithDesc(printable(found.Text), printable(found.Description)))
	}
	if directive == cobra.ShellCompDirectiveDefault && completions != nil {
		// A shell that is given any completions adds no files.
		return withFiles(completions, prefix)
	}
	return completions, directive
}

// references returns nothing if there is no database to ask. It never creates, starts or migrates one.
func (a *app) references(ctx context.Context, kinds []db.Kind, prefix string) (all []db.Reference) {
	if kinds == nil || a.locate() != nil {
		return nil
	}
	url := a.location.URL
	if a.location.IsEmbedded() {
		if !a.location.Embedded.Running() {
			return nil
		}
		url, _ = a.location.Embedded.URL() // A running server has one.
	}
	var err error
	if a.db, err = db.Open(url, "ctl", 1); err != nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, completionTime)
	defer cancel()
	for _, kind := range kinds {
		found, err := a.db.References(ctx, kind, prefix)
		if err != nil {
			break // A shell has no place to show it.
		}
		all = append(all, found...)
	}
	return all
}

// withFiles adds the files and folders whose paths start with prefix.
func withFiles(completions []string, prefix string) ([]string, cobra.ShellCompDirective) {
	directive := cobra.ShellCompDirectiveDefault
	folder, start := filepath.Split(prefix)
	entries, _ := os.ReadDir(cmp.Or(folder, ".")) // There may be no such folder.
	for _, entry := range entries {
		name := entry.Name()
		if !strings.HasPrefix(name, start) || start == "" && name[0] == '.' || printable(name) != name {
			continue
		}
		if entry.IsDir() {
			name, directive = name+"/", cobra.ShellCompDirectiveNoSpace
		}
		completions = append(completions, folder+name)
	}
	return completions, directive
}
