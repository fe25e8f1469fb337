package db

import (
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5/pgtype"
)

// Interval is a positive interval of any length; a time.Duration ends at 292 years.
type Interval struct{ pgtype.Interval }

// String writes it as time.Duration does, with a month as 30 days.
func (i Interval) String() string {
	const hour = int64(time.Hour / time.Microsecond)
	hours, rest := (int64(i.Months)*30+int64(i.Days))*24+i.Microseconds/hour, i.Microseconds%hour
	if rest < 0 {
		hours, rest = hours-1, rest+hour
	}
	if hours == 0 {
		return (time.Duration(rest) * time.Microsecond).String()
	}
	return fmt.Sprint(hours, strings.TrimPrefix((time.Duration(hour+rest)*time.Microsecond).String(), "1"))
}
