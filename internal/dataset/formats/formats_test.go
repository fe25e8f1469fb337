package formats_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
	"github.com/parquet-go/parquet-go"

	"perceptrail/internal/dataset"
	"perceptrail/internal/dataset/datasettest"
	"perceptrail/internal/dataset/formats"
)

// One table, as text and as typed values.
const (
	typedText  = "id,size,ratio,ok,day,colour,y\n7,0.30000000000000004,0.1,TRUE,2024-01-31,red,True\n8,,2.5,false,2024-02-01, blue ,FALSE\n"
	typedFlags = "--missing mean --categorical day --categorical ok"
)

var (
	typedNames = []string{"id", "size", "ratio", "ok", "day", "colour", "y"}
	typedRows  = [][]any{
		{int64(7), 0.30000000000000004, float32(0.1), true, time.Date(2024, 1, 31, 0, 0, 0, 0, time.UTC), "red", true},
		{int64(8), nil, float32(2.5), false, time.Date(2024, 2, 1, 0, 0, 0, 0, time.UTC), " blue ", false},
	}
)

func parquetOf[T any](t testing.TB, rows ...T) string {
	t.Helper()
	var file bytes.Buffer
	datasettest.Check(t, parquet.Write(&file, rows, parquet.MaxRowsPerRowGroup(1)))
	return file.String()
}

func typedParquet(t testing.TB) string {
	type row struct {
		ID     int32     `parquet:"id"`
		Size   *float64  `parquet:"size"`
		Ratio  float32   `parquet:"ratio"`
		OK     bool      `parquet:"ok"`
		Day    time.Time `parquet:"day,timestamp(microsecond)"`
		Colour string    `parquet:"colour,dict"`
		Y      bool      `parquet:"y"`
	}
	return parquetOf(t,
		row{7, new(0.30000000000000004), 0.1, true, typedRows[0][4].(time.Time), "red", true},
		row{8, nil, 2.5, false, typedRows[1][4].(time.Time), " blue ", false})
}

func gzipOf(t testing.TB, content string) string {
	t.Helper()
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, err := io.WriteString(w, content)
	datasettest.Check(t, errors.Join(err, w.Close()))
	return packed.String()
}

func zstdOf(content string) string { return string(zstd.EncodeTo(nil, []byte(content))) }

func prepareRows(t *testing.T, names []string, rows [][]any, options string) (*dataset.Draft, error) {
	return dataset.Prepare(t.Context(), formats.FromRows("query", names, func() (row []any, err error) {
		if len(rows) == 0 {
			return nil, io.EOF
		}
		row, rows = rows[0], rows[1:]
		return row, nil
	}), datasettest.ParseFlags(options).Options)
}

func TestOneDigestInEveryFormat(t *testing.T) {
	want := datasettest.MustPrepare(t, typedText, typedFlags).Digest
	for name, content := range map[string]string{
		"gzip":            gzipOf(t, typedText),
		"two gzip parts":  gzipOf(t, typedText[:40]) + gzipOf(t, typedText[40:]),
		"zstd":            zstdOf(typedText),
		"Parquet":         typedParquet(t),
		"Parquet in gzip": gzipOf(t, typedParquet(t)),
	} {
		datasettest.Equal(t, name+" on standard input", datasettest.MustPrepare(t, content, typedFlags).Digest, want)

		path, f := filepath.Join(t.TempDir(), "misleading.txt"), datasettest.ParseFlags(typedFlags)
		datasettest.Check(t, os.WriteFile(path, []byte(content), 0o600))
		var progress [2]int64
		f.Progress = func(done, total int64) { progress = [2]int64{done, total} }
		d, err := datasettest.Prepare(t, path, "", f)
		datasettest.Check(t, err)
		datasettest.Equal(t, name+" in a file", d.Digest, want)
		datasettest.Equal(t, name+" progress", progress, [2]int64{int64(len(content)), int64(len(content))})
	}
	d, err := prepareRows(t, typedNames, typedRows, typedFlags)
	datasettest.Check(t, err)
	datasettest.Equal(t, "rows", d.Digest, want)
}

func TestRowsThatCannotBeStored(t *testing.T) {
	for says, value := range map[string]any{"NUL": "a\x00", "as numbers, not as text": "1,5", `"+Inf" is not a number`: math.Inf(1), "type []int": []int{1}} {
		_, err := prepareRows(t, []string{"a", "y"}, [][]any{{1.0, "p"}, {value, "q"}}, "")
		datasettest.Refused(t, err, `query: row 2, column "a" … `+says)
	}
}

func TestParquetTypes(t *testing.T) {
	type numbers struct {
		ID    [16]byte `parquet:"id,uuid"`
		Price int64    `parquet:"price,decimal(2:10)"`
		Debt  [9]byte  `parquet:"debt,decimal(1:20)"`
		Count uint32   `parquet:"count"`
		Tags  []int32  `parquet:"tags,list"`
		Day   int32    `parquet:"day,date"`
		Y     string   `parquet:"y"`
	}
	file := parquetOf(t, numbers{[16]byte{15: 1}, -1234, [9]byte(bytes.Repeat([]byte{0xff}, 9)), 4e9, []int32{1, 2}, 19753, "p"})
	datasettest.RunImports(t, []datasettest.ImportCase{
		{"numbers", file, "--drop tags --drop day", "#00000000-0000-0000-0000-000000000001 p [-12.34 -0.1 4e+09]", ""},
	})
	datasettest.Contains(t, mustRead(t, file, ""), "|[1,2]|2024-01-31|p")
}

func TestCutOffFilesAreRefused(t *testing.T) {
	long := datasettest.Generate("a,y", 5000, func(i int) string { return fmt.Sprintf("%d,%d", i, i%2) })
	for _, content := range []string{gzipOf(t, long), zstdOf(long), typedParquet(t)} {
		for _, size := range []int{12, len(content) / 2, len(content) - 1} {
			_, err := datasettest.Prepare(t, "-", content[:size], datasettest.Flags{})
			datasettest.Refused(t, err, "cannot read the")
		}
	}
}

func TestCancelEndsAWaitOnStandardInput(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	r, w := io.Pipe()
	defer w.Close()
	go func() { _, _ = io.WriteString(w, datasettest.Lihang) }()
	src, err := formats.Open("-", r, formats.ReadOptions{Progress: func(int64, int64) { cancel() }})
	datasettest.Check(t, err)
	defer src.Close()
	if _, err := dataset.Prepare(ctx, src, dataset.Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want a cancellation", err)
	}
}

func TestLargeSpoolHasNoName(t *testing.T) {
	folder := t.TempDir()
	t.Setenv("TMPDIR", folder)
	const rows = 1200
	file := strings.Repeat(strings.Repeat("-1,254,255,0.5,", 500)+"1\n", rows)
	d := datasettest.MustPrepare(t, file, "--label 2001")
	left, err := os.ReadDir(folder)
	datasettest.Check(t, err)
	datasettest.Equal(t, "files in sight", len(left), 0)
	for range 2 {
		sum := 0.0
		datasettest.Check(t, d.Each(t.Context(), func(s *dataset.Sample) error {
			for _, value := range s.Values {
				sum += value
			}
			return nil
		}))
		datasettest.Equal(t, "sum", sum, rows*500*508.5)
	}
	t.Setenv("TMPDIR", filepath.Join(folder, "gone"))
	_, err = datasettest.Prepare(t, "-", file, datasettest.ParseFlags("--label 2001"))
	datasettest.Refused(t, err, "cannot use a temporary file")
}

func TestOpenNamesWhatIsWrong(t *testing.T) {
	_, err := formats.Open(filepath.Join(t.TempDir(), "gone.csv"), nil, formats.ReadOptions{})
	datasettest.Refused(t, err, "gone.csv: no such file")
	datasettest.Equal(t, "is os.ErrNotExist", errors.Is(err, os.ErrNotExist), true)
	_, err = formats.Open(t.TempDir(), nil, formats.ReadOptions{})
	datasettest.Refused(t, err, "is a folder")
}

func TestNameOf(t *testing.T) {
	for path, want := range map[string]string{"a/iris.csv.gz": "iris.csv", "b.ZST": "b", "a1a.t": "a1a.t", ".gz": ".gz"} {
		datasettest.Equal(t, path, formats.NameOf(path), want)
	}
}
