package formats

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// ReadOptions override what is otherwise worked out from a file's content.
type ReadOptions struct {
	Delimiter string // one character, or comma, semicolon, tab, bar or space
	Decimal   string // "." or ","; the other one then marks thousands
	Encoding  string // a WHATWG label such as gbk or windows-1252
	Sheet     string // a name, or a number from 1
	Skip      *int   // lines above the table
	Header    *bool
	Quotes    *bool // whether quotes enclose cells, or are ordinary characters
	// Progress is told how many bytes of the file have been read. The total is 0 if unknown. It is
	// called on the goroutine that reads the table.
	Progress func(done, total int64)
}

// A Source is a file or a stream of rows. It can be read once.
type Source struct {
	name    string
	options ReadOptions
	request Request
	na      NA
	input   io.Reader
	file    *os.File // the input again, if it is a regular file
	size    int64
	rows    *Table // set by FromRows
	used    bool
	closers []func() error

	dateOrder   string
	moneyScales map[int]int

	asides []string // notes on a workbook or archive that may explain a refusal too
}

// Open opens the file at path, or stdin if path is "-". Pipes work too. Nothing is read yet; the
// format is later told from the content, never from the name. The caller closes the Source.
func Open(path string, stdin io.Reader, o ReadOptions) (*Source, error) {
	if err := o.check(); err != nil {
		return nil, err
	}
	if path == "-" {
		return &Source{name: "standard input", options: o, input: stdin}, nil
	}
	s := &Source{name: path, options: o}
	if err := s.openFile(); err != nil {
		if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
			err = Refuse("check the path and its permissions", "%w", pathErr.Err)
		}
		return nil, errors.Join(s.Explain(context.Background(), err, ""), s.Close())
	}
	return s, nil
}

func (s *Source) openFile() error {
	file, err := os.Open(s.name)
	if err != nil {
		return err
	}
	s.input = file
	s.onClose(file.Close)
	info, err := file.Stat()
	switch {
	case err != nil:
		return err
	case info.IsDir():
		return Refuse("name one file inside it", "is a folder")
	case info.Mode().IsRegular():
		s.file, s.size = file, info.Size()
	}
	return nil
}

func (o ReadOptions) check() error {
	if o.Skip != nil && *o.Skip < 0 {
		return Refuse("give the number of lines above the table", "--skip %d is negative", *o.Skip)
	}
	_, delimiterErr := parseDelimiter(o.Delimiter)
	_, decimalErr := parseDecimal(o.Decimal)
	_, encodingErr := decoderFor(o.Encoding)
	return errors.Join(delimiterErr, decimalErr, encodingErr)
}

// checkNoLayout refuses the options of delimited text for a format that names its own columns.
func (o ReadOptions) checkNoLayout(format string) error {
	if o.Delimiter != "" || o.Decimal != "" || o.Quotes != nil || o.Header != nil && !*o.Header {
		return Refuse("leave out --delimiter, --decimal, --quotes and --header", "is %s, which names its own columns", format)
	}
	return nil
}

// Close releases the file and anything temporary. It does not close standard input, and a second
// call does nothing.
func (s *Source) Close() error {
	var err error
	for _, release := range slices.Backward(s.closers) {
		err = errors.Join(err, release())
	}
	s.closers = nil
	return err
}

func (s *Source) onClose(release func() error) { s.closers = append(s.closers, release) }

// NameOf returns the name that a file gives its dataset: its base name less any compression suffix.
func NameOf(path string) string {
	name := filepath.Base(path)
	suffix := filepath.Ext(name)
	if suffix != name && slices.Contains([]string{".gz", ".gzip", ".zst", ".zstd", ".zip"}, strings.ToLower(suffix)) {
		return strings.TrimSuffix(name, suffix)
	}
	return name
}

// Table finds the source's format and columns. It may be called once.
func (s *Source) Table(ctx context.Context, r Request) (*Table, error) {
	if s.used {
		return nil, fmt.Errorf("read %s: a source can be read only once", s.name)
	}
	s.used = true
	if r.na = s.na; r.na == nil && r.Known != nil {
		r.na = r.Known.NA
	}
	s.request = r
	t := s.rows
	if t == nil {
		var err error
		if t, err = s.openContent(ctx, &meter{r: s.interruptible(ctx), report: s.progress}, 0); err != nil {
			return nil, err
		}
	}
	if t.known = r.Known != nil; t.known || r.na != nil {
		t.NA = r.na
	}
	t.DateOrder, t.MoneyScales = s.dateOrder, s.moneyScales
	t.Notes = append(t.Notes, s.asides...)
	return t, nil
}

// openContent tells the format from the first bytes. Depth counts the archives around them.
func (s *Source) openContent(ctx context.Context, raw *meter, depth int) (*Table, error) {
	content, packed, err := s.unpack(raw)
	if err != nil {
		return nil, err
	}
	packed = packed || depth > 0
	switch {
	case startsWith(content, "PK\x03\x04"), startsWith(content, "PK\x05\x06"):
		return s.openZip(ctx, content, packed, depth)
	case s.options.Sheet != "":
		return nil, Refuse("leave out --sheet", "is not an xlsx workbook, so it has no sheets")
	case startsWith(content, "PAR1\x15"), startsWith(content, "PAR1\x19"):
		return s.openParquet(content, packed)
	}
	if err := refuseForeign(content); err != nil {
		return nil, err
	}
	return s.openText(ctx, content)
}

// randomAccess returns the content as a file, for a format whose index is at its end. A stream, or
// content that was packed, is first copied to disk.
func (s *Source) randomAccess(content io.Reader, packed bool, format string) (*os.File, int64, error) {
	if s.file != nil && !packed {
		return s.file, s.size, nil
	}
	file, err := s.tempFile()
	if err != nil {
		return nil, 0, err
	}
	size, err := io.Copy(tempWriter{file}, content)
	if err != nil {
		return nil, 0, damaged(format, err)
	}
	return file, size, nil
}

// tempFile returns a file with no name that lasts until the source is closed.
func (s *Source) tempFile() (*os.File, error) {
	file, err := UnlinkedFile()
	if err != nil {
		return nil, tempFileError(err)
	}
	s.onClose(file.Close)
	return file, nil
}

// A tempWriter blames a failed write on the temporary file, and not on the source being copied.
type tempWriter struct{ file *os.File }

func (w tempWriter) Write(p []byte) (int, error) {
	n, err := w.file.Write(p)
	if err != nil {
		return n, tempFileError(err)
	}
	return n, nil
}

// Explain readies an error for the caller, with a preface to its hint. A read that ctx cut short
// is not the file's fault.
func (s *Source) Explain(ctx context.Context, err error, preface string) error {
	if err != nil && ctx.Err() != nil {
		return ctx.Err()
	}
	if r, ok := errors.AsType[*Refusal](err); ok && r.source == "" {
		r.source, r.hint = s.name, preface+r.hint
		if s.asides != nil {
			r.hint += " (" + strings.Join(s.asides, "; ") + ")"
		}
	}
	return err
}

// interruptible returns the input such that a read waiting on a silent pipe ends with ctx.
func (s *Source) interruptible(ctx context.Context) io.Reader {
	if s.file != nil {
		return s.file
	}
	r, w := io.Pipe()
	stop := context.AfterFunc(ctx, func() { w.CloseWithError(ctx.Err()) })
	s.onClose(func() error { stop(); return r.Close() })
	go func() {
		_, err := io.Copy(w, s.input)
		w.CloseWithError(err)
	}()
	return r
}

func (s *Source) progress(done int64) {
	if s.options.Progress != nil {
		s.options.Progress(done, s.size)
	}
}

// A meter counts the bytes read through it.
type meter struct {
	r      io.Reader
	done   int64
	report func(done int64)
}

func (m *meter) Read(p []byte) (int, error) {
	n, err := m.r.Read(p)
	m.done += int64(n)
	m.report(m.done)
	return n, err
}

// startsWith looks ahead without reading. A failed read is left for the next one to report.
func startsWith(r *bufio.Reader, magic string) bool {
	head, _ := r.Peek(len(magic))
	return string(head) == magic
}
