//go:build unix && race

package harness

const raceFlag = "-race=true"
