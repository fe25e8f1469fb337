package formats

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	"github.com/dustin/go-humanize"
	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
)

const readBufferBytes = 128 << 10

// unpack returns the content of raw, and whether it was compressed.
func (s *Source) unpack(raw *meter) (content *bufio.Reader, packed bool, err error) {
	outer := bufio.NewReaderSize(&stickyReader{r: raw}, readBufferBytes)
	var inner io.Reader
	switch {
	case startsWith(outer, "\x1f\x8b"):
		if inner, err = gzip.NewReader(outer); err != nil {
			return nil, false, damaged("gzip stream", err)
		}
	case startsWith(outer, "\x28\xb5\x2f\xfd"), startsWith(outer, "\x50\x2a\x4d\x18"):
		// With one decoder all reading, and so all progress, stays on the caller's goroutine.
		decoder, err := zstd.NewReader(outer, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(128<<20))
		if err != nil {
			return nil, false, damaged("zstd stream", err)
		}
		s.onClose(decoder.IOReadCloser().Close)
		inner = decoder
	default:
		return outer, false, nil
	}
	return bufio.NewReaderSize(&stickyReader{r: &unpacked{r: inner, packed: raw}}, readBufferBytes), true, nil
}

// A stickyReader repeats its first error, which bufio would otherwise spend on a look ahead.
type stickyReader struct {
	r   io.Reader
	err error
}

func (s *stickyReader) Read(p []byte) (n int, err error) {
	if s.err == nil {
		n, s.err = s.r.Read(p)
	}
	return n, s.err
}

// unpacked enforces the limits on a decompressor's output.
type unpacked struct {
	r      io.Reader
	packed *meter
	done   int64
}

func (u *unpacked) Read(p []byte) (int, error) {
	const hint = "if that is expected, unpack the file first"
	n, err := u.r.Read(p)
	u.done += int64(n)
	switch {
	case u.done > MaxUnpackedBytes:
		return 0, Refuse(hint, "unpacks to more than the limit of %s", humanize.IBytes(MaxUnpackedBytes))
	case u.done > 1<<30 && u.done/MaxUnpackRatio > u.packed.done:
		return 0, Refuse(hint, "unpacks to more than the limit of %d times its size", MaxUnpackRatio)
	case err != nil && !errors.Is(err, io.EOF):
		return n, damaged("compressed stream", err)
	}
	return n, err
}

// foreignFormats are files that people bring by mistake, by how they begin.
var foreignFormats = []struct {
	name, hint string
	magic      []string
}{
	{"an old xls workbook or one with a password", "save it as xlsx with no password, or as CSV", []string{"\xd0\xcf\x11\xe0"}},
	{"a bzip2 file", "pipe it in through bzcat, with - as the file", []string{"BZh91AY&SY"}},
	{"an xz file", "pipe it in through xzcat, with - as the file", []string{"\xfd7zXZ"}},
	{"compressed twice", "unpack it once first", []string{"\x1f\x8b", "\x28\xb5\x2f\xfd"}},
	{"a NumPy array", "save it as CSV or Parquet", []string{"\x93NUMPY"}},
	{"an Arrow file", "save it as Parquet", []string{"ARROW1"}},
	{"an SQLite database", "export one table as CSV", []string{"SQLite format 3"}},
	{"JSON with other than one object on each line", "save it as JSON Lines, which jq -c '.[]' makes of an array of objects", []string{"[{", "[[", "{\n", "[\n", "{\r", "[\r"}},
	{"a web page or XML", "download the raw data, or save it as CSV", []string{"<!DOCTYPE", "<!doctype", "<html", "<?xml"}},
	{"a Git LFS pointer", "fetch the data with git lfs pull", []string{"version https://git-lfs"}},
}

func refuseForeign(content *bufio.Reader) error {
	const tarMagicAt, tarMagic = 257, "ustar"
	// Its header is padded with NUL bytes, which no text has.
	if head, _ := content.Peek(tarMagicAt + len(tarMagic)); bytes.HasSuffix(head, []byte("\x00"+tarMagic)) {
		return Refuse("unpack it and name the file inside, or pipe that in through tar -xOf, with - as the file", "is a tar archive, which cannot be read")
	}
	for _, format := range foreignFormats {
		for _, magic := range format.magic {
			if startsWith(content, magic) {
				return Refuse(format.hint, "is %s, which cannot be read", format.name)
			}
		}
	}
	return nil
}
