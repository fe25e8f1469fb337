package audit

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"slices"
	"testing"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/encoding/thrift"
	"github.com/parquet-go/parquet-go/format"

	"perceptrail/internal/jobs/jobstest"
)

func TestAPageThatClaimsTooMuchIsRefused(t *testing.T) {
	t.Parallel()
	const huge = 1<<31 - 1
	packed := func(content []byte) []byte {
		out, err := parquet.Snappy.Encode(nil, content)
		jobstest.Check(t, err)
		return out
	}
	deltas := func(count uint64) []byte { return packed(append(binary.AppendUvarint([]byte{128, 1, 4}, count), 0)) }
	levels := func(count uint64) []byte { return append(binary.AppendUvarint(nil, count<<1), 1) }
	for name, c := range map[string]struct {
		levels, values []byte
		change         func(*format.PageHeader)
		want           error
	}{
		"honest":        {levels(1), deltas(1), nil, nil},
		"packed size":   {levels(1), deltas(1), func(h *format.PageHeader) { h.CompressedPageSize = huge }, errPageSize},
		"unpacked size": {levels(1), deltas(1), func(h *format.PageHeader) { h.UncompressedPageSize = huge }, errPageSize},
		"values":        {levels(1), deltas(1), func(h *format.PageHeader) { h.DataPageHeaderV2.V.NumValues = huge }, errPageSize},
		"dictionary":    {levels(1), deltas(1), func(h *format.PageHeader) { h.Type = format.DictionaryPage }, errPageKind},
		"levels":        {levels(huge), deltas(1), nil, errPageSize},
		"deltas":        {levels(1), deltas(huge), nil, errPageSize},
		"Snappy's size": {levels(1), binary.AppendUvarint(nil, huge), nil, errPageSize},
	} {
		content := slices.Concat(c.levels, c.values)
		header := format.PageHeader{Type: format.DataPageV2, CompressedPageSize: int32(len(content)), UncompressedPageSize: int32(len(content))}
		header.DataPageHeaderV2.Valid = true
		header.DataPageHeaderV2.V = format.DataPageHeaderV2{NumValues: 1, Encoding: format.DeltaBinaryPacked, DefinitionLevelsByteLength: int32(len(c.levels))}
		if c.change != nil {
			c.change(&header)
		}
		chunk, err := thrift.Marshal(new(thrift.CompactProtocol), &header)
		jobstest.Check(t, err)
		if got := checkChunk(append(chunk, content...), &format.ColumnMetaData{Codec: format.Snappy, NumValues: huge}); !errors.Is(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestThePagesOfAnySamplesAreAccepted(t *testing.T) {
	t.Parallel()
	for _, count := range []int{1, 7, 8, 9, 1003, 40_000} {
		rows := make([]sampleRow, count)
		for i := range rows {
			rows[i].Features, rows[i].Indices = make([]float64, i*i%11), make([]int32, i%3*(i/500%2))
			if i%5 == 1 || i > 900 {
				rows[i].Key = new("key")
			}
		}
		rows[count/2].Features = make([]float64, 100_000)
		var written bytes.Buffer
		jobstest.Check(t, parquet.Write(&written, rows, parquet.Compression(&parquet.Snappy)))
		content := io.NewSectionReader(bytes.NewReader(written.Bytes()), 0, int64(written.Len()))
		file, err := parquet.OpenFile(content, content.Size())
		jobstest.Check(t, err)
		if err := checkPages(t.Context(), content, file.Metadata()); err != nil {
			t.Errorf("%d samples: %v", count, err)
		}
	}
}
