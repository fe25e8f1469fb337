package audit

import (
	"context"
	"encoding/binary"
	"errors"
	"io"

	"github.com/klauspost/compress/snappy"
	"github.com/parquet-go/parquet-go/encoding/thrift"
	"github.com/parquet-go/parquet-go/format"

	"perceptrail/internal/dataset"
)

// The Parquet library takes as much memory as a page says that it needs, before it finds out
// whether the page holds that much. So every such claim is checked first.
const (
	// A page ends with the sample that fills its buffer, and the buffer holds far fewer values than the widest sample.
	mostPageValues = 2 * dataset.MaxFeatures
	// Snappy packs at most 22-fold, where the other codecs have no useful limit.
	mostSnappyPacking = 32
)

var (
	errPageSize = errors.New("it claims a page that is too large")
	errPageKind = errors.New("it has a kind of page that no archive has")
)

// checkPages reads a Parquet file's column chunks, one at a time.
func checkPages(ctx context.Context, content *io.SectionReader, file *format.FileMetaData) error {
	unread := content.Size()
	for _, group := range file.RowGroups {
		for _, column := range group.Columns {
			c := &column.MetaData
			if unread -= c.TotalCompressedSize; unread < 0 || c.TotalCompressedSize < 0 {
				return errors.New("its columns claim to be longer than the file")
			} else if c.DictionaryPageOffset != 0 {
				return errPageKind
			} else if err := ctx.Err(); err != nil {
				return err
			}
			chunk := make([]byte, c.TotalCompressedSize)
			if _, err := content.ReadAt(chunk, c.DataPageOffset); err != nil {
				return err
			}
			if err := checkChunk(chunk, c); err != nil {
				return err
			}
		}
	}
	return nil
}

func checkChunk(chunk []byte, c *format.ColumnMetaData) error {
	for valuesLeft := c.NumValues; len(chunk) > 0; {
		var header format.PageHeader
		reader := new(thrift.CompactProtocol).NewReaderFromBytes(chunk)
		if err := thrift.NewDecoder(reader).Decode(&header); err != nil {
			return err
		} else if header.Type != format.DataPageV2 || !header.DataPageHeaderV2.Valid {
			return errPageKind
		}
		chunk = chunk[reader.BytesRead():]
		h, size := &header.DataPageHeaderV2.V, int64(header.CompressedPageSize)
		if valuesLeft -= int64(h.NumValues); valuesLeft < 0 || h.NumValues < 0 || h.NumValues > mostPageValues ||
			size < 0 || size > int64(len(chunk)) || int64(header.UncompressedPageSize) > mostSnappyPacking*size {
			return errPageSize
		}
		packed := c.Codec == format.Snappy && (!h.IsCompressed.Valid || h.IsCompressed.V)
		if err := checkPage(chunk[:size], h, packed); err != nil {
			return err
		}
		chunk = chunk[size:]
	}
	return nil
}

// checkPage checks the counts in a page's content: its repetition levels, its definition levels and its values.
func checkPage(page []byte, h *format.DataPageHeaderV2, packed bool) (err error) {
	for _, length := range []int32{h.RepetitionLevelsByteLength, h.DefinitionLevelsByteLength} {
		if length < 0 || int(length) > len(page) || !levelsFit(page[:length], uint64(h.NumValues)) {
			return errPageSize
		}
		page = page[length:]
	}
	if packed && len(page) > 0 {
		if length, err := snappy.DecodedLen(page); err != nil || length > mostSnappyPacking*len(page) {
			return errPageSize
		}
	}
	switch h.Encoding {
	case format.Plain:
		return nil
	case format.DeltaBinaryPacked, format.DeltaLengthByteArray:
	default:
		return errPageKind
	}
	if packed && len(page) > 0 {
		if page, err = snappy.Decode(nil, page); err != nil {
			return err
		}
	}
	// Both begin with the size of a block, the number of its parts, and the number of values.
	var values uint64
	for range 3 {
		var n int
		if values, n = binary.Uvarint(page); n < 0 {
			return errPageSize
		}
		page = page[n:]
	}
	if values > uint64(h.NumValues) {
		return errPageSize
	}
	return nil
}

// levelsFit reports whether run-length encoded levels hold no more than that many values. In an
// archive's columns a level takes one bit, so one byte holds a repeated level, or eight packed ones.
func levelsFit(levels []byte, values uint64) bool {
	for left := values + 7; len(levels) > 0; {
		run, n := binary.Uvarint(levels)
		count, length := run>>1, min(run>>1, 1)
		if run&1 != 0 {
			count, length = 8*min(count, left), count
		}
		if n <= 0 || count > left || length > uint64(len(levels)-n) {
			return false
		}
		left, levels = left-count, levels[n+int(length):]
	}
	return true
}
