package perceptron

import (
	"encoding/hex"
	"reflect"
	"slices"
	"testing"
)

// goldenTable has overlapping classes, features of different sizes, and zeros.
func goldenTable(classes int) table {
	random, d := newStream(2027, 0, 0), table{classes: classes}
	for i := range 90 {
		class, x := i%classes, make([]float64, 7)
		for j := range x {
			if random.below(4) > 0 {
				x[j] = float64(random.weight()*float64(1+3*j)) + float64((class+j)%3)
			}
		}
		d.x, d.labels = append(d.x, x), append(d.labels, class)
	}
	return d
}

// These are the digests that the release of format 1 gives. If one changes, stored
// models no longer verify: mend the code, and never the digest.
func TestFormat1Digests(t *testing.T) {
	inherited := &Start{
		Planes:  []Plane{{Class: 1, Weights: Vector{Indices: []int32{0, 4}, Values: []float64{0.5, -2}}, Bias: 1}},
		Scaling: &Scaling{Indices: []int32{0, 4}, Offsets: []float64{0.25, 1}, Scales: []float64{2, 9}},
	}
	for _, c := range []struct {
		name    string
		classes int
		sparse  bool
		start   *Start
		change  func(*Settings)
		digest  string
	}{
		{"defaults", 2, false, nil, func(*Settings) {}, "6cb8ca786634b87bc5abe0793d353e777773f0e51c6237c254a85a822e607203"},
		{"shuffle", 2, false, nil, func(s *Settings) { s.SampleOrder, s.Seed = OrderShuffle, -7 }, "a348935b813bd7bda71cf8aa387ab30e6d1bd61fe9dd8bf00a43c6ecddb3a2d0"},
		{"restart", 2, false, nil, func(s *Settings) { s.SampleOrder = OrderRestart }, "2ab78615971e8a7800de3df81cdcac7494d3d9fac27abb9af788c8ccf40b32a2"},
		{"random order", 2, false, nil, func(s *Settings) { s.SampleOrder, s.MaxUpdates = OrderRandom, 200 }, "03dd6f1f184caf2dd8d9ae67ccf8676eda1f1e7fda7c8eedfebe21a18776e786"},
		{"sign and no bias", 2, false, nil, func(s *Settings) { s.Mistake, s.NoBias = MistakeSign, true }, "608bf6d0ba891b7386a164cda5f6fcc37cb2acd05563a64613cac52af17a1a0b"},
		{"margin and average", 2, false, nil, func(s *Settings) { s.Margin, s.LearningRate, s.Keep = 3, 0.1, KeepAverage }, "d8e158702f21239702075266301afa9c1b2ea2f9df387dad6a4ed8205713d816"},
		{"best and balanced", 2, false, nil, func(s *Settings) { s.Keep, s.ClassWeight, s.Holdout = KeepBest, ClassWeightBalanced, 0.25 }, "a49759ddb524076c139e2055646f1ce0792712bf99ea976fee0682904c9337d5"},
		{"random start", 2, false, nil, func(s *Settings) { s.Init, s.Keep = InitRandom, KeepLast }, "36a60b3eaad16cbb5e514386d7f98ea3c924a076842e1dc1fb10dbdf90f787c0"},
		{"given start", 2, false, nil, func(s *Settings) {
			s.Init, s.InitWeights, s.InitBias = "given", []float64{1, 0, -1, 0.5, 0, 0, 2}, -0.5
		}, "7982f5b2d8afca73ef65c1d0989d600ebb44c52a545ea612b8cad9ddd3e64e0b"},
		{"from a model", 2, false, inherited, func(s *Settings) { s.Init, s.Scale = InitModel, ScaleStandard }, "8e843a8277200fe9ed1f0614dab5a7fd5971b2be50035cd9579f979021bbc23e"},
		{"standard and holdout", 2, false, nil, func(s *Settings) { s.Scale, s.Holdout = ScaleStandard, 0.2 }, "188c21f11f8ccf42ca3538db00e1460f733ca9996d6b49ebd5b8c9684ef28522"},
		{"sparse maxabs", 2, true, nil, func(s *Settings) { s.Scale = ScaleMaxAbs }, "f6eacf35d8ad1e316c27ff9143950eb30c23336ad6e2be75711620b3d140a95f"},
		{"dual", 2, false, nil, func(s *Settings) { s.Form = FormDual }, "68b9f50e6baae0d9284bb7a06b4274ccf93c673bc1fb6cbc49c0d6ec6e9e81b3"},
		{"poly", 2, true, nil, func(s *Settings) { s.Form, s.Kernel, s.Degree, s.Gamma = FormDual, KernelPoly, 2, 0.1 }, "5f09baea2e3f587ee639d96ad9f86c317ca561a5d377fb87c8539d6f6df1ab76"},
		{"rbf", 3, false, nil, func(s *Settings) { s.Form, s.Kernel, s.Gamma = FormDual, KernelRBF, 0.01 }, "d6c0e056a9bf33174c548d121f5f901801aa18cffd740f9733082c7203ec24a8"},
		{"against the rest", 3, false, nil, func(*Settings) {}, "d6b7e6a20022065ab5f6d5c2651944acdc8c048e5f2675a53a243b679c066cf1"},
		{"rival", 4, false, nil, func(s *Settings) { s.Mistake, s.Margin, s.SampleOrder = MistakeRival, 10, OrderShuffle }, "fa4a1cf2ebda756643be3838de60d8cc6f668dec6e28d90cd790871d14a4a949"},
		{"sparse rival", 4, true, nil, func(s *Settings) { s.Mistake, s.Margin, s.Keep = MistakeRival, 10, KeepAverage }, "f3f89e93f6f09faf8f36b54728e151559494c1c8032f5d31c5f78e629a5a3a37"},
	} {
		settings := defaults
		settings.MaxEpochs = 12
		c.change(&settings)
		trainer, err := New(goldenTable(c.classes).samples(c.sparse), settings, c.start)
		out := runOut(trainer, err)
		if out.Err != "" {
			t.Fatalf("%s: %s", c.name, out.Err)
		}
		if got := hex.EncodeToString(trainer.Digest(Origin{Format: 1, Dataset: "data"}, out.Result)); got != c.digest {
			t.Errorf("%s: the digest is %s, and was released as %s", c.name, got, c.digest)
		}
	}
}

func TestALaterSettingEntersTheDigestOnlyWhenUsed(t *testing.T) {
	fields := slices.Collect(reflect.TypeFor[Settings]().Fields())[:format1Settings]
	if last := fields[format1Settings-1].Name; last != "Holdout" {
		t.Fatalf("format 1 ends with Holdout, not %s: add a setting at the end of Settings", last)
	}
	later := reflect.StructOf(append(fields,
		reflect.StructField{Name: "Word", Type: reflect.TypeFor[string](), Tag: `db:"word" unused:"none"`},
		reflect.StructField{Name: "Count", Type: reflect.TypeFor[int32](), Tag: `db:"count"`}))
	bytesOf := func(word string, count int64) string {
		var m message
		settings := reflect.New(later).Elem()
		settings.FieldByName("Word").SetString(word)
		settings.FieldByName("Count").SetInt(count)
		m.laterSettings(settings.Interface())
		return string(m.pending)
	}
	const zeros = "\x00\x00\x00\x00\x00\x00\x00"
	mustEqual(t, []string{"", zeros + "\x04word" + zeros + "\x01a", zeros + "\x05count" + zeros + "\x08"},
		[]string{bytesOf("none", 0), bytesOf("a", 0), bytesOf("", 8)})
}
