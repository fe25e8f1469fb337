package main

import (
	"fmt"
	"strings"
	"testing"
)

func TestTrainAndShowAgreeOnWeightsThatChangedInAnUnshownClass(t *testing.T) {
	s := newSystem(t)
	csv := "x,label\n"
	for class := range shownWeights {
		csv += strings.Repeat(fmt.Sprintf("v%d,c%02d\n", class, class), 3)
	}
	// Only the last two classes never converge.
	file := s.file("many.csv", csv+"z,y\nz,y\nz,y\nz,z\nw,z\nw,y\nw,z\n")
	trained := s.ctl("train", file, "--label", "label", "--categorical", "x", "--preset", "textbook", "--keep", "best", "--epochs", 20)
	const kept = "The kept weights predict"
	s.equal("which commands say it", []bool{true, true}, []bool{strings.Contains(trained, kept), strings.Contains(s.ctl("job", "show", 1), kept)})
}
