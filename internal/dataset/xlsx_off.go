//go:build !xlsx

package dataset

import "io"

// The xlsx tag exists only because go.sum lacks the checksum of golang.org/x/net, which excelize
// imports. Once it is there, delete this file and the tags on xlsx.go and xlsx_test.go.
func (s *Source) openWorkbook(io.Reader, *Encoding) (*table, error) {
	return nil, refuse("save it as CSV, or build with -tags xlsx", "is a workbook, which this build cannot read")
}
