package formats

import (
	"io"
	"strings"
	"testing"
)

func TestUnpackLimits(t *testing.T) {
	for says, u := range map[string]unpacked{
		"64 GiB":     {done: MaxUnpackedBytes, packed: &meter{done: MaxUnpackedBytes}},
		"1000 times": {done: 1 << 30, packed: &meter{done: 1 << 19}},
	} {
		u.r = strings.NewReader("more")
		if _, err := io.ReadAll(&u); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("got %v, want a refusal with %q", err, says)
		}
	}
}
