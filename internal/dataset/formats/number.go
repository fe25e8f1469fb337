package formats

import (
	"bytes"
	"math"
	"math/bits"
	"strconv"
	"unsafe"
)

// The longest runs of digits that always fit a float64 exactly, and a uint64.
const (
	exactDigits = 15
	wordDigits  = 19
)

// The powers of ten that a float64 holds exactly, and those of five that a uint64 does.
var powersOfTen, powersOfFive = func() (ten [23]float64, five [28]uint64) {
	for k := range ten {
		ten[k] = math.Pow10(k)
	}
	five[0] = 1
	for k := 1; k < len(five); k++ {
		five[k] = 5 * five[k-1]
	}
	return ten, five
}()

// scan reads the decimal number that starts at data[start], correctly rounded and never −0. It
// returns start as the end if there is none, or if it is too large for a float64.
func (n notation) scan(data []byte, start int) (value float64, end int, seen marks) {
	i, sign := start, uint64(0)
	if i < len(data) {
		// Signs come in no order that a branch predictor could learn, so this has no branch.
		sign = flag(data[i] == '-')
		i += int(sign | flag(data[i] == '+'))
	}
	first := i
	mantissa, i := scanDigits(data, i, 0)
	whole, fraction := i-first, 0
	if i < len(data) && (data[i] == n.mark || data[i] == n.otherMark) {
		at := i
		mantissa, i = scanDigits(data, i+1, mantissa)
		fraction, seen = i-at-1, surePoint
		if fraction == 3 && whole >= 1 && whole <= 3 && data[first] != '0' {
			seen = doubtfulPoint
		}
		if data[at] == ',' {
			if fraction == 0 {
				return 0, start, 0
			}
			seen <<= 2
		}
	}
	if whole+fraction == 0 {
		return 0, start, 0
	}
	power, end := -fraction, i
	if i < len(data) && data[i]|0x20 == 'e' {
		var exponent int
		if exponent, end = scanExponent(data, i); end > i && seen&(doubtfulPoint|doubtfulComma) != 0 {
			seen >>= 1
		}
		power += exponent
	}
	switch digits := whole + fraction; {
	case digits <= exactDigits && uint(-power) < uint(len(powersOfTen)):
		// Both operands are exact, so the division's one rounding is the correct one.
		value = float64(int64(mantissa)) / powersOfTen[-power]
	case (digits <= wordDigits || fitsWord(data[first:i])) && uint(-power) < uint(len(powersOfFive)):
		value = divideExactly(mantissa, -power)
	default:
		return parseSlowly(data, start, end, seen)
	}
	return math.Float64frombits(math.Float64bits(value)|sign<<63) + 0, end, seen
}

func flag(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}

func scanDigits(data []byte, i int, mantissa uint64) (uint64, int) {
	for ; uint(i) < uint(len(data)) && data[i]-'0' <= 9; i++ {
		mantissa = mantissa*10 + uint64(data[i]-'0')
	}
	return mantissa, i
}

// scanExponent reads the exponent whose e is at data[at], or returns at if no digits follow.
func scanExponent(data []byte, at int) (exponent, end int) {
	first, sign := at+1, 1
	if first < len(data) && (data[first] == '-' || data[first] == '+') {
		first, sign = first+1, 1-2*int(flag(data[first] == '-'))
	}
	n, end := scanDigits(data, first, 0)
	switch {
	case end == first:
		return 0, at
	case end-first > 4:
		return math.MaxInt16, end // out of range for the fast paths, whatever it is
	}
	return sign * int(n), end
}

// fitsWord reports whether the digits fit a uint64 once their leading zeros are set aside.
func fitsWord(digits []byte) bool { return len(bytes.TrimLeft(digits, "0.,")) <= wordDigits }

// divideExactly returns m / 10^k, correctly rounded. It serves the 17 to 19 digits that pandas and
// NumPy write, which strconv would have to read a second time.
//
// As 10^k is 5^k × 2^k, only the division by 5^k rounds. With both operands shifted to fill a word,
// the quotient has 62 or 63 bits. A remainder is folded into its lowest bit, far below the 53 that
// are kept, so the conversion rounds as it would the exact quotient.
func divideExactly(m uint64, k int) float64 {
	mShift, dShift := bits.LeadingZeros64(m), bits.LeadingZeros64(powersOfFive[k])
	m <<= mShift
	quotient, remainder := bits.Div64(m>>2, m<<62, powersOfFive[k]<<dShift)
	scale := math.Float64frombits(uint64(1023+dShift-mShift-62-k) << 52)
	return float64(int64(quotient|flag(remainder != 0))) * scale
}

// parseSlowly converts any number that scan has delimited.
func parseSlowly(data []byte, start, end int, seen marks) (float64, int, marks) {
	text := data[start:end]
	if seen&anyComma != 0 {
		var scratch [32]byte
		text = append(scratch[:0], text...)
		text[bytes.IndexByte(text, ',')] = '.'
	}
	value, err := strconv.ParseFloat(unsafe.String(&text[0], len(text)), 64)
	if err != nil {
		return 0, start, 0
	}
	return value + 0, end, seen
}

// appendNumber appends the shortest decimal that reads back as value, with no exponent.
func appendNumber(dst []byte, value float64) []byte {
	if whole := int32(value); float64(whole) == value {
		return strconv.AppendInt(dst, int64(whole), 10)
	}
	return strconv.AppendFloat(dst, value, 'f', -1, 64)
}
