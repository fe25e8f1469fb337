package formats

import (
	"errors"
	"fmt"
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

// Refuse returns a Refusal with the given hint and a formatted message.
func Refuse(hint, format string, args ...any) *Refusal {
	return &Refusal{problem: fmt.Errorf(format, args...), hint: hint}
}

// damaged reports that a container or the stream under it failed. A refusal passes unchanged.
func damaged(format string, err error) error {
	if _, ok := errors.AsType[*Refusal](err); ok {
		return err
	}
	return Refuse("check that the file is whole, or save it again", "cannot read the %s: %w", format, err)
}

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
