package dataset

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"
)

// A Refusal says why a source cannot be read as asked, and what to do about it.
type Refusal struct {
	source  string
	problem error
	hint    string
}

// Error names the source and the fault. It has a line for each fault if there are several.
func (r *Refusal) Error() string {
	if r.source == "" {
		return r.problem.Error()
	}
	return r.source + ": " + r.problem.Error()
}

// Hint returns the next step, which is never empty.
func (r *Refusal) Hint() string { return r.hint }

// Unwrap returns the underlying error.
func (r *Refusal) Unwrap() error { return r.problem }

func refuse(hint, format string, args ...any) *Refusal {
	return &Refusal{problem: fmt.Errorf(format, args...), hint: hint}
}

// damaged reports that a container or the stream under it failed. A refusal passes unchanged.
func damaged(format string, err error) error {
	if _, ok := errors.AsType[*Refusal](err); ok {
		return err
	}
	return refuse("check that the file is whole, or save it again", "cannot read the %s: %w", format, err)
}

// quote quotes a user's text, cut short so that a runaway cell cannot flood the terminal.
func quote(text string) string {
	const most = 60
	if short := fmt.Sprintf("%.*s", most, text); short != text {
		return strconv.Quote(short) + "…"
	}
	return strconv.Quote(text)
}

// list joins the first few items and counts the rest.
func list(items []string, show func(string) string) string {
	const most = 8
	var shown []string
	for _, item := range items[:min(most, len(items))] {
		shown = append(shown, show(item))
	}
	if len(items) > most {
		return strings.Join(shown, ", ") + " and " + humanize.Comma(int64(len(items)-most)) + " more"
	}
	return strings.Join(shown, ", ")
}

func quoteAll(items []string) string { return list(items, quote) }

func verbatim(text string) string { return text }

// guard runs a library's parser, which may panic on a damaged file where it should fail.
func guard(format string, parse func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
		if err != nil {
			err = damaged(format, err)
		}
	}()
	return parse()
}
