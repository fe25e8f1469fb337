//go:build unix && !race

package harness

// raceFlag builds the programs with the race detector if the tests have it.
const raceFlag = "-race=false"
