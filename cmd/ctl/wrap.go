package main

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"
	prettytext "github.com/jedib0t/go-pretty/v6/text"
)

func longestWord(text string) (width int) {
	for word := range strings.SplitSeq(text, " ") {
		width = max(width, prettytext.StringWidth(word))
	}
	return width
}

// cutList matches a list that was cut short: its elements, and how many more it has.
var cutList = regexp.MustCompile(`^(.*), … ([0-9,]+) more(\)?)$`)

// fit returns a cell as lines of at most a width. A list that was cut short anyway is cut shorter, to stay on one line.
func fit(cell string, width int) []string {
	if prettytext.StringWidth(cell) <= width {
		return []string{cell}
	}
	if parts := cutList.FindStringSubmatch(cell); parts != nil {
		elements := strings.Split(parts[1], ", ")
		more, _ := strconv.ParseInt(strings.ReplaceAll(parts[2], ",", ""), 10, 64) // The pattern admits only digits.
		for shown := len(elements) - 1; shown > 0 && prettytext.StringWidth(cell) > width; shown-- {
			more++
			cell = strings.Join(elements[:shown], ", ") + ", … " + humanize.Comma(more) + " more" + parts[3]
		}
		if short := elements[0] + ", …" + parts[3]; prettytext.StringWidth(cell) > width {
			cell = short
		}
	}
	return wrap(cell, width)
}

// unbreakable matches a number, or else one character with its combining marks.
var unbreakable = regexp.MustCompile(`-?[0-9]+(?:[.,][0-9]+)*(?:e[-+]?[0-9]+)?%?|.\pM*`)

// wrap breaks text between words. It breaks a word only if that is wider than a line, and never inside a number.
func wrap(text string, width int) (lines []string) {
	var line string
	add := func(gap, part string) {
		if line == "" {
			line = part
		} else if prettytext.StringWidth(line+gap+part) > width {
			lines, line = append(lines, line), part
		} else {
			line += gap + part
		}
	}
	for word := range strings.SplitSeq(text, " ") {
		parts := []string{word}
		if prettytext.StringWidth(word) > width {
			parts = unbreakable.FindAllString(word, -1)
		}
		add(" ", parts[0])
		for _, part := range parts[1:] {
			add("", part)
		}
	}
	return append(lines, line)
}
