package main

import (
	"encoding/json"
	"math"
	"os/exec"
	"strconv"
	"testing"
)

// peerWeights returns scikit-learn's weights and then bias for each class, final and averaged.
func peerWeights(t *testing.T, path string, epochs int) (weights struct{ Final, Average [][]float64 }) {
	const python = "/usr/bin/python3"
	if exec.Command(python, "-c", "import sklearn").Run() != nil {
		t.Skip("Debian's python3-sklearn is not installed")
	}
	out, err := exec.Command(python, "testdata/peer.py", path, strconv.Itoa(epochs)).Output()
	if err == nil {
		err = json.Unmarshal(out, &weights)
	}
	if err != nil {
		t.Fatal(err)
	}
	return weights
}

func TestWeightsEqualScikitLearns(t *testing.T) {
	for name, epochs := range map[string]int{
		"sonar.all-data": 1000, "spambase.data": 1000, "data_banknote_authentication.txt": 1000, "iris.data": 200, "optdigits.tra": 30,
	} {
		t.Run(name, func(t *testing.T) {
			path := corpus(t, name)
			s := newSystem(t)
			job := s.train(path, "--order", "cyclic", "--keep", "average", "--epochs", epochs)
			peer := peerWeights(t, path, value[int](s, `SELECT epochs FROM perceptron.jobs`))
			s.equal("final weights", peer.Final, column[[]float64](s, `SELECT final_weights || final_bias FROM perceptron.weights WHERE job_id = $1 ORDER BY class`, job))
			for c, ours := range column[[]float64](s, `SELECT weights || bias FROM perceptron.weights WHERE job_id = $1 ORDER BY class`, job) {
				for j, w := range ours {
					if theirs := peer.Average[c][j]; math.Abs(w-theirs) > 1e-9*math.Abs(theirs) {
						t.Errorf("class %d, averaged weight %d: %v, and scikit-learn has %v", c, j, w, theirs)
					}
				}
			}
		})
	}
}
