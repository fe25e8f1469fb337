//go:build !linux

package db

import "syscall"

func limitUnanswered(string, string, syscall.RawConn) error { return nil }
