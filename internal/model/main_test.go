package model_test

import (
	"os"
	"testing"

	"perceptrail/internal/db/dbtest"
)

func TestMain(m *testing.M) { os.Exit(dbtest.Main(m)) }
