//go:build !amd64 || purego

package simd

// Available reports whether this CPU runs the vector routines.
const Available = false

// Nothing calls these: NewGrid returns nil here, and the rest check Available.

const unreachable = "simd: no vector routines"

func screen(*uint64, []int32, int, int) int                          { panic(unreachable) }
func scoutingScreen(*uint64, []int32, int, int) int                  { panic(unreachable) }
func estimate(*uint64, []int32, int) float32                         { panic(unreachable) }
func dot(_, _ []float64) float64                                     { panic(unreachable) }
func streamingScreen(*uint64, []int32, int, int) int                 { panic(unreachable) }
func expand([]float64, []int16, []float64, []float64) float64        { panic(unreachable) }
func raise(_, _ []float64) int                                       { panic(unreachable) }
func scale(_, _, _, _ []float64)                                     { panic(unreachable) }
func addGaps(_, _, _, _, _ []float64)                                { panic(unreachable) }
func sumOfZeros([]float64) float64                                   { panic(unreachable) }
func quantize(_ []int16, _, _ []float64)                             { panic(unreachable) }
func update(_, _, _, _ []float64, _ []float32, _, _ float64) float64 { panic(unreachable) }
func addRows(_, _, _ []float64, _ []int32)                           { panic(unreachable) }
func prefetchSample([]float64, []int32, *int, *int16)                { panic(unreachable) }
func prefetchRows([]float64, []int16, *int32, []int32, []int32)      { panic(unreachable) }
