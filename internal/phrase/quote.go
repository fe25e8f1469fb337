package phrase

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"
)

// Quote quotes a user's text, cut short so that a runaway cell cannot flood the terminal.
func Quote(text string) string {
	const most = 60
	if short := fmt.Sprintf("%.*s", most, text); short != text {
		return strconv.Quote(short) + "…"
	}
	return strconv.Quote(text)
}

// List joins the first few items and counts the rest.
func List(items []string) string {
	const most = 8
	if len(items) > most {
		return strings.Join(items[:most], ", ") + " and " + humanize.Comma(int64(len(items)-most)) + " more"
	}
	return strings.Join(items, ", ")
}

// QuoteAll lists the items, each in quotes.
func QuoteAll(items []string) string {
	quoted := make([]string, len(items))
	for i, item := range items {
		quoted[i] = Quote(item)
	}
	return List(quoted)
}
