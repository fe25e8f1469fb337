package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"

	prettytext "github.com/jedib0t/go-pretty/v6/text"
	"github.com/spf13/cobra"

	"perceptrail/internal/display"
	"perceptrail/internal/phrase"
)

func (a *app) printJSON(value any) error {
	a.progress.end()
	data, err := marshal(value, "  ")
	fmt.Fprintln(a.out, data)
	return err
}

func marshal(value any, indent string) (string, error) {
	data, err := json.Marshal(value)
	if err == nil && indent != "" {
		var indented bytes.Buffer
		err = json.Indent(&indented, data, "", indent)
		data = indented.Bytes()
	}
	return escapeJSON(data), err
}

// escapeJSON escapes the characters that could steer a terminal, some of which JSON allows.
func escapeJSON(data []byte) string {
	return phrase.Escape(string(data), `\u%04x`, func(r rune) bool { return r > '~' && phrase.Steers(r) })
}

// jsonList prints an array as its elements come, one to a line.
type jsonList struct {
	app   *app
	count int
}

func (l *jsonList) add(value any) error {
	data, err := marshal(value, "")
	if err != nil {
		return err
	}
	lead := ",\n"
	if l.count++; l.count == 1 {
		lead = "[\n"
	}
	_, err = l.app.out.WriteString(lead + data)
	return err
}

func (l *jsonList) end() {
	if l.count == 0 {
		fmt.Fprint(l.app.out, "[")
	}
	fmt.Fprintln(l.app.out, "\n]")
}

// addLimitFlag gives a list command its --limit.
func addLimitFlag(cmd *cobra.Command, limit *uint, initial uint) *cobra.Command {
	cmd.Flags().UintVar(limit, "limit", initial, "show at most `N`; 0 shows all")
	return cmd
}

func (a *app) noteLimit(shown int, limit uint) {
	if shown > 0 && shown == int(limit) {
		a.note("these are the first %d; --limit 0 shows all", shown)
	}
}

// report prints the row that a command changed as JSON, or else a sentence.
func (a *app) report(row any, format string, args ...any) error {
	if a.json {
		return a.printJSON(row)
	}
	a.say(format, args...)
	return nil
}

// printFields prints a record's columns that hold anything, a line each.
func (a *app) printFields(record display.Row) {
	var rows [][]string
	for _, f := range record {
		if value := text(f.Value); value != "" {
			rows = append(rows, []string{f.Name, value})
		}
	}
	(&table{app: a}).print(rows)
}

// sayNumbers is say for a long list of numbers. It wraps the line on a terminal, which would do so in the middle of one.
func (a *app) sayNumbers(format string, args ...any) {
	line := printable(fmt.Sprintf(format, args...))
	text := strings.TrimLeft(line, " ")
	indent, lines := line[:len(line)-len(text)], []string{text}
	if isTerminal(a.stdout) && prettytext.StringWidth(line) > a.width() {
		lines = wrap(text, a.width()-len(indent)-2)
	}
	a.say("%s%s", indent, lines[0])
	for _, rest := range lines[1:] {
		a.say("%s  %s", indent, rest)
	}
}
