package formats

import (
	"bytes"
	"encoding/binary"
	"strings"
	"testing"
)

func TestAParquetFooterThatClaimsAHugeListIsRefused(t *testing.T) {
	t.Parallel()
	// Field 4, the row groups, as a list of 2³¹ − 1 structs.
	footer := binary.AppendUvarint([]byte{0x49, 0xfc}, 1<<31-1)
	file := append(binary.LittleEndian.AppendUint32(append([]byte("PAR1"), footer...), uint32(len(footer))), "PAR1"...)
	if _, err := OpenParquet(bytes.NewReader(file), int64(len(file))); err == nil || !strings.Contains(err.Error(), "its footer cannot be read") {
		t.Errorf("got %v, want a refusal", err)
	}
}
