// Package cli holds what the command lines of ctl and worker share.
package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// SuggestFlag adds to the error about an unknown flag the flag that was probably meant.
// It suits [cobra.Command.SetFlagErrorFunc].
func SuggestFlag(cmd *cobra.Command, err error) error {
	unknown, ok := errors.AsType[*pflag.NotExistError](err)
	if !ok {
		return err
	}
	typed := unknown.GetSpecifiedName()
	// pflag takes -epochs for several flags of one letter.
	if letters := unknown.GetSpecifiedShortnames(); letters != "" {
		typed, _, _ = strings.Cut(letters, "=")
	}
	if near := nearestFlag(cmd, typed); near != "" {
		return fmt.Errorf("%w; did you mean --%s?", err, near)
	}
	return err
}

// nearestFlag returns a flag whose name is a slip or two from typed, or starts with it,
// or else holds it or is held by it. It returns "" if there is none.
func nearestFlag(cmd *cobra.Command, typed string) string {
	// cobra finds near names only among commands.
	flags := new(cobra.Command)
	cmd.Flags().VisitAll(func(f *pflag.Flag) {
		flags.AddCommand(&cobra.Command{Use: f.Name, Run: func(*cobra.Command, []string) {}})
	})
	for slips := range min(len(typed)/2, 2) + 1 {
		flags.SuggestionsMinimumDistance = slips
		if near := flags.SuggestionsFor(typed); len(near) > 0 {
			return near[0]
		}
	}
	for _, flag := range flags.Commands() {
		if name := flag.Name(); min(len(name), len(typed)) >= 4 && (strings.Contains(name, typed) || strings.Contains(typed, name)) {
			return name
		}
	}
	return ""
}
