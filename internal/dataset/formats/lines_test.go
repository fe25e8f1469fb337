package formats_test

import (
	"testing"

	"perceptrail/internal/dataset/datasettest"
)

func TestOneTextOnEachLine(t *testing.T) {
	t.Parallel()
	const (
		rows  = "ham\tsee you at 5, then\nspam\twin 900 now, \"free\" prize\n"
		short = "see you, then\nwin now\n"
		long  = "win 900 now, \"free\" prize at 5\nsee you then\n"
	)
	for train, header := range map[string]string{rows: "--header=false", "kind\tbody\n" + rows: "--header"} {
		e := datasettest.MustPrepare(t, train, "--label 1 --text 2 "+header).Encoding
		name := e.Columns[1].Name
		cases := map[string]string{
			"win now, see you\n":           `"win now, see you"`,
			"win 900 now\n":                "win 900 now",
			long:                           `"win 900 now, ""free"" prize at 5"` + "\nsee you then",
			name + "\n" + short:            "\"see you, then\"\nwin now",
			name + "\n\"see you, then\"\n": `"see you, then"`,
			"ham,see you\nspam,win now\n":  "see you\nwin now",
			"ham\tsee you, then\n":         `"see you, then"`,
		}
		if e.Header {
			_, _, err := datasettest.Apply(t, e, "-", short, false)
			datasettest.Refused(t, err, `a header or a text … "body" … --header=false`)
			delete(cases, "ham,see you\nspam,win now\n") // Its first row could be a header.
			delete(cases, "ham\tsee you, then\n")
		}
		for file, quoted := range cases {
			want, _, err := datasettest.Apply(t, e, "-", name+"\n"+quoted+"\n", false)
			datasettest.Check(t, err)
			got, _, err := datasettest.Apply(t, e, "-", file, false)
			datasettest.Check(t, err)
			datasettest.Equal(t, file, got, want)
		}
	}
}
