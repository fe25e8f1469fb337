package formats

import (
	"encoding/binary"
	"errors"
	"io"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/encoding/thrift"
)

// OpenParquet is parquet.OpenFile without the indexes. It first walks through the footer, because the
// library takes the memory for a list before it reads it, and a damaged length would end the program.
func OpenParquet(file io.ReaderAt, size int64) (*parquet.File, error) {
	// The library explains a file that does not end with a footer's length and the magic word.
	var end [8]byte
	if n, _ := file.ReadAt(end[:], size-8); n == 8 && string(end[4:]) == "PAR1" {
		if length := int64(binary.LittleEndian.Uint32(end[:])); length <= size-8 {
			footer, err := io.ReadAll(io.NewSectionReader(file, size-8-length, length))
			if err != nil {
				return nil, err
			}
			if thrift.NewDecoder(new(thrift.CompactProtocol).NewReaderFromBytes(footer)).Decode(&struct{}{}) != nil {
				return nil, errors.New("its footer cannot be read")
			}
		}
	}
	return parquet.OpenFile(file, size, parquet.SkipPageIndex(true), parquet.SkipBloomFilters(true))
}
