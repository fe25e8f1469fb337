package perceptron

import (
	"cmp"
	"errors"
	"math"
	"slices"
)

var errNoGroupToHoldOut = errors.New("no group can be held out, because each has all the samples of some class; group by another column, or split at random")

// split names the samples that train and those that test, each ascending.
type split struct{ train, test []int32 }

// SetGroups gives each sample a group, which SplitGroup keeps on one side of every
// split. Groups are numbered from 0, in the order in which they first occur.
func (s *Samples) SetGroups(groups []int32) { s.groups = groups }

// holdOut returns the samples that a job trains on, and those that it holds out.
func holdOut(s *Samples, settings *Settings) split {
	all := make([]int32, len(s.labels))
	for i := range all {
		all[i] = int32(i)
	}
	if settings.Holdout == 0 {
		return split{train: all}
	}
	shareOf := func(n int) int { return min(int(math.Floor(float64(settings.Holdout*float64(n))+0.5)), n-1) }
	if settings.Split == SplitLast {
		cut := len(all) - shareOf(len(all))
		return split{train: all[:cut:cut], test: all[cut:]}
	}
	sizes := s.classSizes(all)
	quota := make([]int, len(sizes))
	for c, n := range sizes {
		quota[c] = shareOf(n)
	}
	random, held := newStream(settings.splitSeed(), forHoldout, 0), make([]bool, len(all))
	if s.grouped(settings) {
		groups := s.shuffledGroups(all, random)
		// Beside one huge group, the quotas would take all the others, and leave none for folds.
		holdOutGroups(groups, (len(groups)+shareOf(len(groups)))/2, sizes, quota, held)
	} else {
		for _, i := range shuffled(all, random) {
			quota[s.labels[i]]--
			held[i] = quota[s.labels[i]] >= 0
		}
	}
	return splitBy(all, func(i int32) bool { return held[i] })
}

// holdOutGroups holds out, up to limit, each group that brings the classes nearer to their quotas,
// unless it has a class's last samples. If there is none, it holds out the first that it may.
func holdOutGroups(groups []group, limit int, sizes, quota []int, held []bool) {
	left, taken := slices.Clone(sizes), 0
	for _, choosy := range []bool{true, false} {
		for _, g := range groups {
			var gain float64 // how far Σ quota² / size would fall
			allowed := choosy && taken < limit || taken == 0
			for _, part := range g.classes {
				gain += float64(part.size*(2*quota[part.class]-part.size)) / float64(sizes[part.class])
				allowed = allowed && part.size < left[part.class]
			}
			if !allowed || choosy && gain <= 0 {
				continue
			}
			for _, part := range g.classes {
				quota[part.class], left[part.class] = quota[part.class]-part.size, left[part.class]-part.size
			}
			for _, i := range g.samples {
				held[i] = true
			}
			taken++
		}
	}
}

// folds returns up to count ways to train on some of the samples and test on others. No sample tests twice.
func folds(s *Samples, samples []int32, count int, settings *Settings) (splits []split) {
	random, foldOf := newStream(settings.splitSeed(), forFolds, 0), make([]int32, len(s.labels))
	switch next := s.classSizes(samples); {
	case settings.Split == SplitLast:
	case s.grouped(settings):
		dealGroups(s.shuffledGroups(samples, random), next, count, foldOf)
	default:
		dealt := 0
		for c, n := range next {
			next[c], dealt = dealt, dealt+n
		}
		for _, i := range shuffled(samples, random) {
			foldOf[i] = int32(next[s.labels[i]] % count)
			next[s.labels[i]]++
		}
	}
	for k := range count {
		var parts split
		if settings.Split == SplitLast {
			from, to := len(samples)*(k+1)/(count+1), len(samples)*(k+2)/(count+1)
			parts = split{train: samples[:from], test: samples[from:to]}
		} else {
			parts = splitBy(samples, func(i int32) bool { return int(foldOf[i]) == k })
		}
		if len(parts.train) > 0 && len(parts.test) > 0 {
			splits = append(splits, parts)
		}
	}
	return splits
}

// dealGroups gives each group, the largest first, to the fold that has least of its classes.
// A tie goes to the smallest fold, and then to the first.
func dealGroups(groups []group, sizes []int, count int, foldOf []int32) {
	slices.SortStableFunc(groups, func(a, b group) int { return cmp.Compare(len(b.samples), len(a.samples)) })
	has, foldSizes := make([]int, count*len(sizes)), make([]int, count)
	for _, g := range groups {
		best, least := 0, math.Inf(1)
		for k := range count {
			var overlap float64
			for _, part := range g.classes {
				overlap += float64(part.size*has[k*len(sizes)+part.class]) / float64(sizes[part.class])
			}
			if overlap < least || overlap == least && foldSizes[k] < foldSizes[best] {
				best, least = k, overlap
			}
		}
		foldSizes[best] += len(g.samples)
		for _, part := range g.classes {
			has[best*len(sizes)+part.class] += part.size
		}
		for _, i := range g.samples {
			foldOf[i] = int32(best)
		}
	}
}

// group is the samples of one group, and how many of them each class has, in class order.
type group struct {
	samples []int32
	classes []classSize
}

type classSize struct{ class, size int }

func (s *Samples) grouped(settings *Settings) bool {
	return settings.Split == SplitGroup && s.groups != nil
}

// shuffledGroups returns the groups of some samples, in random order.
func (s *Samples) shuffledGroups(samples []int32, random stream) []group {
	sorted := slices.Clone(samples)
	slices.SortFunc(sorted, func(a, b int32) int {
		return cmp.Or(cmp.Compare(s.groups[a], s.groups[b]), cmp.Compare(s.labels[a], s.labels[b]))
	})
	var groups []group
	var order []int32
	for k, i := range sorted {
		if k == 0 || s.groups[i] != s.groups[sorted[k-1]] {
			groups, order = append(groups, group{samples: sorted[k:k]}), append(order, int32(len(order)))
		}
		g := &groups[len(groups)-1]
		if len(g.samples) == 0 || s.labels[i] != s.labels[sorted[k-1]] {
			g.classes = append(g.classes, classSize{class: int(s.labels[i])})
		}
		g.samples = g.samples[:len(g.samples)+1]
		g.classes[len(g.classes)-1].size++
	}
	out := make([]group, len(groups))
	for k, place := range shuffled(order, random) {
		out[k] = groups[place]
	}
	return out
}

func shuffled(items []int32, random stream) []int32 {
	items = slices.Clone(items)
	random.shuffle(items)
	return items
}

func splitBy(samples []int32, tests func(i int32) bool) (parts split) {
	for _, i := range samples {
		if tests(i) {
			parts.test = append(parts.test, i)
		} else {
			parts.train = append(parts.train, i)
		}
	}
	return parts
}

func (s *Samples) classSizes(samples []int32) []int {
	sizes := make([]int, s.shape.Classes)
	for _, i := range samples {
		sizes[s.labels[i]]++
	}
	return sizes
}

// weighClasses returns what a sample of each class counts for.
func weighClasses(s *Samples, train []int32, balanced bool) []float64 {
	weights := slices.Repeat([]float64{1}, s.shape.Classes)
	if balanced {
		for c, n := range s.classSizes(train) {
			weights[c] = float64(len(train)) / float64(s.shape.Classes*max(n, 1))
		}
	}
	return weights
}
