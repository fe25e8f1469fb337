package main

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
)

func writeCSV(path string, features int, rows io.Reader) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	in, out := bufio.NewReaderSize(rows, 1<<20), bufio.NewWriterSize(file, 1<<20)
	for j := range features {
		fmt.Fprint(out, "f", j, ",")
	}
	fmt.Fprintln(out, "label")
	row := make([]float64, features+1)
	var line []byte
	for err == nil {
		if err = binary.Read(in, binary.LittleEndian, row); err == nil {
			line = line[:0]
			for _, x := range row {
				line = append(strconv.AppendFloat(line, x, 'g', -1, 64), ',')
			}
			line[len(line)-1] = '\n'
			_, err = out.Write(line)
		}
	}
	if errors.Is(err, io.EOF) {
		err = out.Flush()
	}
	return errors.Join(err, file.Close())
}
