package main

import (
	"math"
	"strings"
	"testing"
)

func TestSQLRebuildsEveryKindOfJobExactly(t *testing.T) {
	s := newSystem(t)
	for flags, job := range s.everyKind() {
		if value[bool](s, `SELECT kernel <> 'linear' FROM perceptron.job($1)`, job) {
			s.sqlRefuses("kernel", `SELECT * FROM perceptron.weights_at($1, 0)`, job)
			s.equal(flags, 0, value[int](s, `
				SELECT count(*) FROM (SELECT DISTINCT ON (class) class, bias FROM perceptron.trajectory($1) ORDER BY class, step DESC) t
				JOIN perceptron.weights w USING (class) WHERE job_id = $1 AND t.bias <> w.final_bias`, job))
			continue
		}
		// Replayed from step 0, the trajectory must pass through every stored snapshot.
		snapshots := value[[]int](s, `
			WITH t AS MATERIALIZED (SELECT * FROM perceptron.trajectory($1))
			SELECT ARRAY[count(*), count(*) FILTER (WHERE (t.weights, t.bias, t.indices) IS DISTINCT FROM (z.weights, z.bias, z.indices))]
			FROM perceptron.snapshots z JOIN perceptron.updates u USING (job_id, step, class) JOIN t USING (step) WHERE job_id = $1`, job)
		if snapshots[0] == 0 || snapshots[1] != 0 {
			t.Errorf("%s: %d of %d snapshots differ from the trajectory", flags, snapshots[1], snapshots[0])
		}
		const columns = `(step, epoch, sample, label, class, score, weights, bias, indices)::text`
		whole := column[string](s, `SELECT `+columns+` FROM perceptron.trajectory($1)`, job)
		s.equal(flags+": a range", whole[119:140], column[string](s, `SELECT `+columns+` FROM perceptron.trajectory($1, 120, 140)`, job))
		s.equal(flags+": steps", whole[119:140], column[string](s, `SELECT `+columns+` FROM perceptron.steps WHERE job_id = $1 AND step BETWEEN 120 AND 140 ORDER BY step`, job))
		s.equal(flags+": the last step",
			column[string](s, `SELECT (class, j, perceptron.weight_of(final_weights, indices, j), final_bias)::text
				FROM perceptron.weights, generate_series(1, 13) j WHERE job_id = $1 ORDER BY class, j`, job),
			column[string](s, `SELECT (class, j, perceptron.weight_of(weights, indices, j), bias)::text
				FROM perceptron.weights_at($1, $2), generate_series(1, 13) j ORDER BY class, j`, job, len(whole)))
		s.sqlRefuses("is not stored", `SELECT * FROM perceptron.weights_at($1, $2)`, job, len(whole)+1)
		s.equal(flags+": counts", []int{len(whole), len(whole)}, value[[]int](s, `
			SELECT ARRAY[(SELECT sum(updates) FROM perceptron.epochs WHERE job_id = $1), (SELECT sum(updates) FROM perceptron.alphas WHERE job_id = $1)]::bigint[]`, job))
	}
}

func TestSparseAndDenseFilesGiveTheSameUpdates(t *testing.T) {
	s := newSystem(t)
	csv, libsvm := blobs(200, 9, 3)
	log := func(file string) []string {
		job := s.train(file, "--scale", "maxabs", "--order", "shuffle", "--learning-rate", 0.3, "--epochs", 9)
		return column[string](s, `SELECT (step, sample, class, score)::text FROM perceptron.updates WHERE job_id = $1 ORDER BY step`, job)
	}
	s.equal("updates", log(s.file("a.csv", csv)), log(s.file("a.svm", libsvm)))
}

func TestSQLUnderflowsAsGoDoes(t *testing.T) {
	s := newSystem(t)
	// 0.1 × 2.5e-323 is a hair above half the smallest number, and rounds up to it.
	job := s.train(s.file("tiny.csv", "a,b,c,y\n5e-324,2.5e-323,1e-200,1\n1e-320,0,-1e-200,0\n"), "--learning-rate", 0.1, "--no-bias", "--epochs", 3, "--keep", "last")
	got := s.worked(job)
	s.equal("first step", []float64{0, 5e-324, 1.0000000000000001e-201}, got.Updates[0].Weights)
	s.equal("last step", got.FinalWeights, got.Updates[len(got.Updates)-1].Weights)
	s.equal("score", 0.0, value[float64](s, `SELECT perceptron.score($1::bigint, '{1e-300, 1e-300, 1e-300}')`, job))
	s.equal("quotient", 0.0, value[float64](s, `SELECT perceptron.divide(1e-300, 1e300)`))
	s.sqlRefuses("overflow", `SELECT perceptron.times(1e300, 1e300)`)
	s.sqlRefuses("overflow", `SELECT perceptron.divide(1e300, 1e-300)`)
}

func TestStartingFromAModelMatchesFeaturesByName(t *testing.T) {
	s := newSystem(t)
	s.train(s.file("old.csv", "a,b,gone,y\n1,10,1,p\n3,-10,5,q\n"), "--scale", "standard", "--name", "old", "--keep", "last")
	old := value[[]float64](s, `SELECT weights || bias FROM perceptron.weights`)
	batch := s.file("new.csv", "fresh,b,a,y\n4,7,1,p\n8,-9,2,q\n")
	job := s.train(batch, "--from", "old")
	s.equal("start", []float64{old[0], old[1], old[2], 0, old[3]}, value[[]float64](s, `SELECT weights || bias FROM perceptron.weights_at($1, 0)`, job))
	s.equal("scaling", []float64{2, 0, 3, 6, 1, 10, 2, 2}, value[[]float64](s, `SELECT offsets || scales FROM perceptron.setups WHERE job_id = $1`, job))
	s.ctl("dataset", "import", batch, "--name", "stored")
	weights := `SELECT weight FROM perceptron.coefficients WHERE job_id = $1 ORDER BY feature`
	s.equal("from a stored dataset", column[float64](s, weights, job), column[float64](s, weights, s.train("stored", "--from", "old")))
	s.ctl("job", "delete", 1, "--named", "--yes")
	s.ctl("job", "verify", job)
	s.refuses(1, "lacks 4 columns", "train", s.file("other.csv", "u,v,y\n1,2,p\n2,1,q\n"), "--from", job)

	from := s.train(root+"examples/or.csv", "--from", s.train(root+"examples/and.csv"))
	given := s.train(root+"examples/or.csv", "--init", "3,2", "--init-bias", -4, "--priority", 1, "--name", "same")
	s.equal("digests of equal starts", 1, value[int](s, `SELECT count(DISTINCT digest) FROM perceptron.models WHERE job_id IN ($1, $2)`, from, given))
}

func TestInfluenceAddsUpToTheScore(t *testing.T) {
	s := newSystem(t)
	csv, libsvm := blobs(3, 13, 2)
	files := map[bool]string{false: s.file("rows.csv", csv), true: s.file("rows.svm", libsvm)}
	for flags, job := range s.everyKind() {
		sparse := value[bool](s, `SELECT sparse FROM perceptron.datasets WHERE id = (perceptron.job($1)).dataset_id`, job)
		for _, split := range []string{"--by-sample", "--by-sample=false"} {
			got := decode[struct {
				Score, Lead float64
				Parts       []struct{ Contribution float64 }
			}](s, "model", "explain", job, files[sparse], "--row", 2, split)
			if got.Lead != 0 && (split == "--by-sample" || strings.Contains(flags, "kernel")) {
				got.Score = got.Lead
			}
			var sum, size float64
			for _, part := range got.Parts {
				sum, size = sum+part.Contribution, size+math.Abs(part.Contribution)
			}
			if len(got.Parts) < 2 || math.Abs(sum-got.Score) > 1e-12*size {
				t.Errorf("%s %s: %d parts add up to %v, and the score is %v", flags, split, len(got.Parts), sum, got.Score)
			}
		}
	}
}
