package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"perceptrail/internal/db"
	"perceptrail/internal/model"
	"perceptrail/internal/perceptron"
	"perceptrail/internal/phrase"
)

// advice says what to try when a model could be better. tune is the command that searches, or "" after a search.
func advice(m *db.Model, o *model.Overview, tune string) string {
	job := m.Job
	guessing := o.Metrics.Accuracy <= o.Metrics.Baseline && o.Metrics.Baseline < 1 // Nothing beats guessing on samples of one class.
	if job.ClassWeight == perceptron.ClassWeightBalanced || job.Threshold != perceptron.ThresholdNone {
		// These give up accuracy on purpose.
		guessing = m.AUC != nil && *m.AUC < 0.55
	}
	if job.Preset == perceptron.PresetTextbook {
		return textbookAdvice(m, guessing, tune)
	}
	// Only plain features from scratch leave the search something to add.
	open := tune != "" && job.Bins == 0 && !job.Pairs && job.Linear() && job.Init != perceptron.InitModel
	switch {
	case guessing && open:
		return fmt.Sprintf("this model is no better than guessing; `%s` also tries bins and pairs of columns", tune)
	case guessing:
		return "this model is no better than guessing; check that the label is the right column, and that the others can tell something about it"
	case open && o.Metrics.Accuracy < 0.99:
		return fmt.Sprintf("`%s` searches for a better model", tune)
	}
	return ""
}

func textbookAdvice(m *db.Model, guessing bool, tune string) string {
	job := m.Job
	var tries []string
	if job.StopReason != perceptron.StopCycle {
		tries = append(tries, "--preset practical")
	}
	if job.Linear() {
		tries = append(tries, "--kernel rbf")
	} else {
		tries = append(tries, "another --gamma")
	}
	if job.Init == perceptron.InitModel {
		tries = []string{"training without --from"}
	}
	try := "try " + english.WordSeries(tries, "or")
	if tune != "" {
		try += fmt.Sprintf("; `%s` searches for better settings", tune)
	}
	switch {
	case job.StopReason == perceptron.StopCycle:
		return "the weights repeat, so this job can never converge, most likely because no line separates the classes; " + try
	case guessing:
		return "this model is no better than guessing; " + try
	case job.StopReason != perceptron.StopConverged && job.Margin == 0:
		return "it has not converged, as it never will if the classes overlap; raise --epochs and --max-updates, or " + try
	}
	return ""
}

// plainArgument matches flags and paths that a shell takes as they are.
var plainArgument = regexp.MustCompile(`^[\w./,:=-]+$`)

// tuneCommandLine returns the user's `ctl train` command as a `ctl tune`, or "" if there was a search already.
func (a *app) tuneCommandLine(d *db.Dataset, searched bool) string {
	if searched {
		return ""
	}
	at := slices.Index(a.args, "train")
	if at < 0 {
		return "ctl tune " + phrase.ShellWord(d.Ref())
	}
	words := []string{"ctl", "tune"}
	for _, arg := range slices.Concat(a.args[:at], a.args[at+1:]) {
		switch {
		case arg == "--trace":
		case a.urlFlag != "" && strings.Contains(arg, a.urlFlag): // It may hold a password.
			words = append(words, strings.Replace(arg, a.urlFlag, "URL", 1))
		case plainArgument.MatchString(arg):
			words = append(words, arg)
		default:
			words = append(words, phrase.ShellWord(arg))
		}
	}
	return strings.Join(words, " ")
}
