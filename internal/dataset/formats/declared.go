package formats

import (
	"slices"

	"perceptrail/internal/dataset/dates"
	"perceptrail/internal/phrase"
)

// SetDateOrder says in which order the source writes the fields of a date such as 03/04/05. The
// order "" leaves that to the rows, or to the dataset that they are read for.
func (s *Source) SetDateOrder(order string) error {
	if !slices.Contains([]string{"", dates.DMY, dates.MDY, dates.YMD}, order) {
		return Refuse("give dmy, mdy or ymd", "--date-order %s is not known", phrase.Quote(order))
	}
	s.dateOrder = order
	return nil
}

// SetMoney says that a column holds amounts of money, in any locale's spelling, with so many decimals.
func (s *Source) SetMoney(column, scale int) {
	if s.moneyScales == nil {
		s.moneyScales = map[int]int{}
	}
	s.moneyScales[column] = scale
}
