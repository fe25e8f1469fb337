package main

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"
)

func parseWord(text string) (any, error) { return text, nil }

func parseBool(text string) (any, error) { return strconv.ParseBool(text) }

func parseReal(text string) (any, error) {
	x, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return nil, fmt.Errorf("%q is not a number", text)
	}
	return x, nil
}

func parseWhole(bits int) func(string) (any, error) {
	return func(text string) (any, error) {
		n, err := strconv.ParseInt(text, 10, bits)
		if errors.Is(err, strconv.ErrRange) {
			return nil, fmt.Errorf("%s is too large", text)
		} else if err != nil {
			return nil, fmt.Errorf("%q is not a whole number", text)
		}
		return n, nil
	}
}

func parseInit(text string) (any, error) {
	if text == "zero" || text == "random" {
		return text, nil
	}
	var weights []float64
	for part := range strings.SplitSeq(text, ",") {
		w, err := strconv.ParseFloat(strings.TrimSpace(part), 64)
		if err != nil {
			return nil, errors.New("give zero, random, or numbers with commas between them")
		}
		weights = append(weights, w)
	}
	return weights, nil
}

// parseDuration reads Go's durations, and whole days or weeks such as 30d.
func parseDuration(text string) (any, error) {
	for suffix, unit := range map[string]time.Duration{"d": 24 * time.Hour, "w": 7 * 24 * time.Hour} {
		if digits, ok := strings.CutSuffix(text, suffix); ok {
			if n, err := strconv.ParseUint(digits, 10, 63); err == nil && n < uint64(1<<63/uint64(unit)) {
				return time.Duration(n) * unit, nil
			}
		}
	}
	d, err := time.ParseDuration(text)
	if err != nil || d < 0 {
		return nil, fmt.Errorf("%q is not a length of time, such as 90s, 2h or 30d", text)
	}
	return d, nil
}
