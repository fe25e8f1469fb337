package main

import (
	"bufio"
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"perceptrail/internal/dataset/formats"
)

// isStdout reports whether the value of --output means standard output.
func isStdout(path string) bool { return path == "" || path == "-" }

// printWhole sends what produce prints to a file, or to standard output. Either gets all of it or, if
// produce fails, none of it. Only a terminal shows it as it comes.
func (a *app) printWhole(path string, produce func() error) error {
	stdout := a.out
	to := func(w io.Writer) error {
		a.out = bufio.NewWriterSize(w, stdout.Size())
		defer func() { a.out = stdout }()
		if err := produce(); err != nil {
			return err
		}
		return a.out.Flush()
	}
	switch {
	case !isStdout(path):
		return writeFile(path, to)
	case isTerminal(a.stdout):
		return produce()
	}
	return holdBack(stdout, to)
}

// writeFile replaces a file in one step, once write has succeeded. The file keeps its permissions,
// and a symbolic link is followed. A pipe or a device is written to, and not replaced.
func writeFile(path string, write func(io.Writer) error) (err error) {
	old, _ := os.Stat(path) // If it cannot be reached, creating the draft says why.
	if old != nil && !old.Mode().IsRegular() {
		file, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		return errors.Join(holdBack(file, write), file.Close())
	}
	mode := os.FileMode(0o666)
	if old != nil {
		if path, err = filepath.EvalSymlinks(path); err != nil {
			return err
		}
		mode = old.Mode().Perm()
	}
	draft, err := os.OpenFile(filepath.Join(filepath.Dir(path), ".ctl-"+rand.Text()[:10]+".partial"), os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return fmt.Errorf("write %s: %w", path, errors.Unwrap(err))
	}
	if err = write(draft); err == nil && old != nil {
		err = draft.Chmod(mode) // The umask may have taken some away.
	}
	if err == nil {
		err = draft.Sync()
	}
	if err = errors.Join(err, draft.Close()); err == nil {
		err = os.Rename(draft.Name(), path)
	}
	if err != nil {
		return errors.Join(err, os.Remove(draft.Name()))
	}
	return nil
}

// holdBack passes on what write writes once it has succeeded.
func holdBack(to io.Writer, write func(io.Writer) error) error {
	var held heldOutput
	defer held.close()
	if err := write(&held); err != nil {
		return err
	}
	if _, err := held.start.WriteTo(to); err != nil || held.rest == nil {
		return err
	}
	if _, err := held.rest.Seek(0, io.SeekStart); err != nil {
		return err
	}
	_, err := io.Copy(to, held.rest)
	return err
}

// heldOutput keeps the first heldInMemory bytes in memory, and the rest in a temporary file.
type heldOutput struct {
	start bytes.Buffer
	rest  *os.File
}

const heldInMemory = 8 << 20

func (h *heldOutput) Write(p []byte) (n int, err error) {
	if h.start.Len() < heldInMemory {
		return h.start.Write(p)
	}
	if h.rest == nil {
		if h.rest, err = formats.UnlinkedFile(); err != nil {
			return 0, formats.Refuse("pass -o FILE, or set TMPDIR to a writable folder", "cannot hold the output in a temporary file: %w", err)
		}
	}
	return h.rest.Write(p)
}

func (h *heldOutput) close() {
	if h.rest != nil {
		_ = h.rest.Close() // Nothing more is read from it.
	}
}
