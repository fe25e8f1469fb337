//go:build amd64 && !purego && unix

package simd

import (
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"testing"
	"unsafe"

	"golang.org/x/sys/unix"
)

func needVectors(t *testing.T) {
	if !Available {
		t.Skip("this CPU has no AVX2")
	}
}

// guarded copies s so that it ends at a page that may not be touched.
func guarded[T any](t *testing.T, s []T) []T {
	page, size := os.Getpagesize(), len(s)*int(unsafe.Sizeof(s[0]))
	end := (size/page + 1) * page
	memory, err := unix.Mmap(-1, 0, end+page, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_ANON|unix.MAP_PRIVATE)
	if err == nil {
		err = unix.Mprotect(memory[end:], unix.PROT_NONE)
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = unix.Munmap(memory) })
	out := unsafe.Slice((*T)(unsafe.Pointer(&memory[end-size])), len(s))
	copy(out, s)
	return out
}

func normals(random *rand.Rand, n, exponent int) []float64 {
	values := make([]float64, n)
	for i := range values {
		values[i] = math.Ldexp(random.NormFloat64(), exponent)
	}
	return values
}

func plain(w, x []float64) (s float64) {
	for j := range x {
		s += float64(w[j] * x[j])
	}
	return s
}

func TestUpdateHasThePlainBitsAtEveryLength(t *testing.T) {
	needVectors(t)
	random := rand.New(rand.NewPCG(1, 2))
	for n := 1; n <= 200; n++ {
		x, w, u := guarded(t, normals(random, n, 0)), guarded(t, normals(random, n, 3)), guarded(t, normals(random, n, 9))
		grid := NewGrid(x, []int16{1}, n)
		grid.units = guarded(t, grid.units)
		wantW, wantU := slices.Clone(w), slices.Clone(u)
		for j := range x {
			wantW[j] += float64(0.1 * x[j])
			wantU[j] += float64(float64(0.1*x[j]) * 77)
		}
		got, want := grid.NewScreen(1, Shuffled), grid.NewScreen(1, Shuffled)
		want.Set(wantW)
		if dot(w, x) != plain(w, x) {
			t.Fatalf("length %d: the sum differs from the plain loop's", n)
		}
		if !got.Update(w, u, 0, 0.1, 77) || !slices.Equal(w, wantW) || !slices.Equal(u, wantU) {
			t.Fatalf("length %d: the update differs from the plain loop", n)
		}
		if !slices.Equal(got.weights, want.weights) || math.Abs(got.norm/want.norm-1) > 1e-12 {
			t.Fatalf("length %d: the screen does not follow the update", n)
		}
	}
}

func TestScalingHasThePlainBitsAtEveryLength(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for n := 1; n <= 40; n++ {
		draw := func() []float64 { return guarded(t, normals(random, n, 0)) }
		x, offsets, scales, out, largest := draw(), draw(), draw(), draw(), draw()
		before := slices.Clone(largest)
		Scale(out, x, offsets, scales)
		Raise(largest, x)
		sums, squares := guarded(t, before), guarded(t, out)
		AddGaps(sums, squares, x, scales, offsets)
		for j := range x {
			gap := float64(x[j]*scales[j]) - offsets[j]
			if out[j] != (x[j]-offsets[j])/scales[j] || largest[j] != max(before[j], math.Abs(x[j])) ||
				sums[j] != before[j]+gap || squares[j] != out[j]+float64(gap*gap) {
				t.Fatalf("length %d: value %d differs from the plain loop's", n, j)
			}
		}
	}
}

func TestAllFiniteLooksAtEveryPlace(t *testing.T) {
	for n := 1; n <= 20; n++ {
		x := guarded(t, make([]float64, n))
		for j := range x {
			for _, value := range []float64{math.Inf(1), math.Inf(-1), math.NaN(), -math.MaxFloat64} {
				if x[j] = value; AllFinite(x) != (value == -math.MaxFloat64) {
					t.Fatalf("wrong for %v", x)
				}
			}
		}
	}
}

// The bias is set so that the score is exactly on the margin, the hardest
// mistake to see. The weights are aimed along the rounding errors, the worst
// case for the bound, as well as at random.
func TestScreenPassesNoTieAtAnyLengthOrSize(t *testing.T) {
	needVectors(t)
	random := rand.New(rand.NewPCG(3, 4))
	sizes := []int{0, 0, 0, -40, 40, -100, 100, -140, 130, -500, 500, -1060, 1000}
	for n := 1; n <= 300; n++ {
		for round := range 60 {
			length := n
			if round == 0 {
				length = n * 37
			}
			x := normals(random, length, sizes[random.IntN(len(sizes))])
			w := normals(random, length, sizes[random.IntN(len(sizes))])
			label := random.IntN(2)
			y := float64(2*label - 1)
			grid := NewGrid(x, []int16{int16(label)}, length)
			for j := range x {
				if round%2 == 0 && grid.units[j] > 0x1p-900 {
					x[j] = (float64(grid.rows[j]) - y*math.Copysign(0.5, w[j])) * grid.units[j]
				}
			}
			s := grid.NewScreen(1, Pace(round%5%4))
			s.canScout = round%5 < 3
			s.Set(w)
			margin := float64(round%3) * math.Abs(plain(w, x))
			bias := y*margin - plain(w, x)
			s.Aim(bias, margin)
			if score := y * (plain(w, x) + bias); s.Next([]int32{0}, 0, 1) == 1 && (score <= margin || math.IsInf(score, 0) || math.IsNaN(score)) {
				t.Fatalf("length %d, round %d: passed y·s = %v at margin %v", length, round, score, margin)
			}
			low, high := s.Bounds([]int32{0}, 0, bias)
			if score := plain(w, x) + bias; !(low <= score && score <= high) && !(math.IsInf(low, -1) && math.IsInf(high, 1)) {
				t.Fatalf("length %d, round %d: the score %v is not from %v to %v", length, round, score, low, high)
			}
		}
	}
}

func TestScreenPassesWhatIsClearlyRight(t *testing.T) {
	needVectors(t)
	random := rand.New(rand.NewPCG(5, 6))
	for n := 1; n <= 200; n++ {
		const count = 40
		values, w, labels := normals(random, count*n, 0), normals(random, n, 0), make([]int16, count)
		var order []int32
		for i := range labels {
			labels[i] = int16(random.IntN(3))
			order = append(order, int32(count-1-i))
		}
		grid := NewGrid(values, labels, n)
		grid.rows, order = guarded(t, grid.rows), guarded(t, order)
		s := grid.NewScreen(2, Pace(n/2%4))
		s.weights = guarded(t, s.weights)
		s.shadow, s.canScout, s.scoutAhead = &s.weights[0], n%2 == 0, 3
		s.Set(w)
		s.Aim(0.25, 0)
		for position, i := range order {
			side := plain(w, values[int(i)*n:][:n]) + 0.25
			if labels[i] != 2 {
				side = -side
			}
			if passed := s.Next(order, position, count) > position; passed && side <= 0 || !passed && side > 0.05 {
				t.Fatalf("length %d: y·s = %v, passed = %v", n, side, passed)
			}
		}
	}
}

func TestFrameHasTheLayoutThatTheAssemblyReads(t *testing.T) {
	var f frame
	got := []uintptr{
		unsafe.Offsetof(f.rows), unsafe.Offsetof(f.values), unsafe.Offsetof(f.shadow), unsafe.Offsetof(f.stride), unsafe.Offsetof(f.rowBytes),
		unsafe.Offsetof(f.class), unsafe.Offsetof(f.ahead), unsafe.Offsetof(f.scoutAhead), unsafe.Offsetof(f.limits), unsafe.Offsetof(f.signs),
		unsafe.Offsetof(f.nearLimits), unsafe.Offsetof(f.estimate),
	}
	for i, offset := range got {
		if offset != uintptr(8*i) {
			t.Errorf("field %d is at %d", i, offset)
		}
	}
}

func TestGridIsWithinHalfAUnit(t *testing.T) {
	needVectors(t)
	random := rand.New(rand.NewPCG(7, 8))
	for n := 1; n <= 70; n++ {
		count := 3
		if n == 70 {
			count = 40_001 // enough to be shared among cores
		}
		values := guarded(t, normals(random, count*n, []int{0, -1060, 1000, -1010}[n%4]))
		grid := NewGrid(values, make([]int16, count), n)
		for k, x := range values {
			if unit := grid.units[k%n]; math.Abs(x/unit-float64(grid.rows[k/n*grid.stride+k%n])) > 0.5 {
				t.Fatalf("length %d: %v is held as %d × %v", n, x, grid.rows[k/n*grid.stride+k%n], unit)
			}
		}
	}
}

func TestWholeNumbersAreSummedOnlyWhereThatIsExact(t *testing.T) {
	needVectors(t)
	random := rand.New(rand.NewPCG(9, 10))
	for n := wholeFeatures; n <= 120; n++ {
		for flaw := range 6 {
			x, w, j := normals(random, n, 11), normals(random, n, 15), random.IntN(n)
			for k := range x {
				x[k], w[k] = math.Round(x[k]), math.Round(w[k])
			}
			rate := 3.0
			switch flaw {
			case 1:
				x[j] += 0x1p-30
			case 2:
				x[j] = 32769
			case 3:
				w[j] += 0.1
			case 4:
				x[j], w[j] = 32767, 0x1p40+1
			case 5:
				rate = 0.1
			}
			s := NewGrid(guarded(t, x), []int16{1}, n).NewScreen(1, Ascending)
			w = guarded(t, w)
			s.Set(w)
			s.Dot(w, 0)
			want := w[j] + float64(rate*x[j])
			s.Update(w, make([]float64, n), 0, rate, 1)
			if sum, ok := s.Dot(w, 0); ok != (flaw == 0) || ok && sum != plain(w, x) || w[j] != want {
				t.Fatalf("length %d, flaw %d: %v, %v", n, flaw, sum, ok)
			}
		}
	}
}

func TestAddedRowsHaveThePlainBits(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for classes := 4; classes <= 120; classes += 4 {
		matrix := make([]float64, 30*classes)
		for j := range matrix {
			matrix[j] = random.NormFloat64()
		}
		var x []float64
		var indices []int32
		for n := range 20 {
			want, got := make([]float64, classes), make([]float64, classes+1)
			for j, value := range x {
				for k := range want {
					want[k] += float64(matrix[int(indices[j])+k] * value)
				}
			}
			if AddRows(got[:classes], matrix, x, indices); !slices.Equal(got, append(want, 0)) {
				t.Fatalf("%d classes and %d values give %v, want %v", classes, n, got, want)
			}
			x, indices = append(x, random.NormFloat64()), append(indices, random.Int32N(int32(29*classes)))
		}
	}
}
