// Command probe does the parts of bench/run that need Go. It finds the database
// in DATABASE_URL, and prints times in seconds.
//
//	probe csv FILE FEATURES     write float64 rows from standard input, the label last, as CSV
//	probe train JOB REPEATS     time the trainer alone on a job's dataset and settings
//	probe river JOBS AT_A_TIME  time River jobs that each commit one transaction
package main

import (
	"context"
	"fmt"
	"os"
	"strconv"

	"perceptrail/internal/db"
)

func main() {
	if err := run(context.Background(), os.Args[1], os.Args[2:]); err != nil {
		fmt.Fprintln(os.Stderr, "probe:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, command string, args []string) error {
	last, err := strconv.Atoi(args[len(args)-1])
	if err != nil {
		return err
	}
	if command == "csv" {
		return writeCSV(args[0], last, os.Stdin)
	}
	first, err := strconv.Atoi(args[0])
	if err != nil {
		return err
	}
	database, err := db.Open(os.Getenv("DATABASE_URL"), "probe", 16)
	if err != nil {
		return err
	}
	defer database.Close()
	switch command {
	case "train":
		return timeTrainer(ctx, database, int64(first), last)
	case "river":
		return timeRiver(ctx, database.Pool(), first, last)
	}
	return fmt.Errorf("there is no command %q", command)
}
