package embedded

import "fmt"

// hintError is an error that knows the user's next step.
type hintError struct {
	error
	hint string
}

func withHint(err error, format string, args ...any) error {
	return hintError{err, fmt.Sprintf(format, args...)}
}

func (e hintError) Hint() string  { return e.hint }
func (e hintError) Unwrap() error { return e.error }
