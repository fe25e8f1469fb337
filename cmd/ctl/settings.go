package main

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"perceptrail/internal/db"
)

// setting ties a flag to an argument of perceptron.submit. perceptron.resolve_settings holds
// its default and its rule. shown repeats the default for --help; a test compares them.
type setting struct {
	flag, argument string
	parse          func(string) (any, error)
	shown, usage   string
	practical      string   // the practical preset's default, in words, if it differs
	words          []string // for the shell to complete
	// single is set if a sweep cannot try several values of it.
	single bool
}

var settings = []setting{
	{
		flag: "preset", argument: "preset", parse: parseWord, shown: "auto", words: []string{"auto", "textbook", "practical"},
		usage: "the `PRESET` that gives the other flags their defaults: textbook, practical, or auto, " +
			"which is practical above 100 samples unless a flag such as --form dual asks for the textbook's algorithm",
	},
	{flag: "learning-rate", argument: "learning_rate", parse: parseReal, shown: "1", usage: "the `RATE` η, above 0 and at most 1"},
	{flag: "epochs", argument: "max_epochs", parse: parseWhole(32), shown: "1000", practical: "10 to 50, fewer for more samples", usage: "stop after `N` epochs"},
	{flag: "max-updates", argument: "max_updates", parse: parseWhole(64), shown: "1000000", usage: "stop after the epoch that reaches `N` updates; 0 lifts the limit"},
	{
		flag: "order", argument: "sample_order", parse: parseWord, shown: "auto", practical: "shuffle", words: []string{"auto", "cyclic", "shuffle", "restart", "random"},
		usage: "the `ORDER` of visits: cyclic, shuffle, restart, random, or auto, which shuffles sorted files",
	},
	{flag: "seed", argument: "seed", parse: parseWhole(64), shown: "0", usage: "the number `N` that fixes every random choice"},
	{
		flag: "mistake", argument: "mistake", parse: parseWord, shown: "margin", practical: "rival for 3 or more classes", words: []string{"margin", "sign", "rival"},
		usage: "the `RULE` for a mistake: margin (y·s ≤ 0), sign (sign(s) ≠ y) or, for 3 or more classes, rival (another class scores as high)",
	},
	{flag: "margin", argument: "margin", parse: parseReal, shown: "0", usage: "update while y·s, or the lead over the rival, is at most `M`"},
	{flag: "relative-margin", argument: "relative_margin", parse: parseReal, shown: "0", practical: "1, or 10 with text", usage: "set the margin to `K` times η times the mean ‖x‖² of the scaled samples"},
	{flag: "no-bias", argument: "no_bias", parse: parseBool, usage: "keep the bias at 0"},
	{
		flag: "init", argument: "init", parse: parseInit, words: []string{"zero", "random"},
		usage: "start `WEIGHTS`: zero (the default), random, or W1,W2,…",
	},
	{flag: "init-bias", argument: "init_bias", parse: parseReal, shown: "0", usage: "start bias `B`"},
	{flag: "from", argument: "from_model", parse: parseWord, usage: "start from the weights and settings of a `MODEL`", single: true},
	{flag: "allow-forgetting", argument: "allow_forgetting", parse: parseBool, usage: "with --from, accept a model that does much worse on the earlier samples", single: true},
	{
		flag: "form", argument: "form", parse: parseWord, words: []string{"primal", "dual"},
		usage: "the `FORM`: primal, or dual, which a kernel implies",
	},
	{
		flag: "keep", argument: "keep", parse: parseWord, shown: "auto", practical: "average", words: []string{"auto", "last", "average", "best"},
		usage: "`WHICH` weights predict: last, average, best, or auto, the better of last and average",
	},
	{
		flag: "class-weight", argument: "class_weight", parse: parseWord, shown: "none", practical: "balanced if one of two classes is rare", words: []string{"none", "balanced"},
		usage: "`HOW` classes count: none, or balanced, which gives each the same weight in all",
	},
	{
		flag: "scale", argument: "scale", parse: parseWord, practical: "numbers, or maxabs for sparse LIBSVM data", words: []string{"none", "standard", "maxabs", "numbers"},
		usage: "`HOW` to scale features: none, standard, maxabs, or numbers, which standardises only columns of numbers",
	},
	{flag: "bins", argument: "bins", parse: parseWhole(32), shown: "0", usage: "add features that cut each column of numbers into up to `N` intervals"},
	{flag: "pairs", argument: "pairs", parse: parseBool, usage: "add features that cross every two columns"},
	{
		flag: "kernel", argument: "kernel", parse: parseWord, shown: "linear", words: []string{"linear", "poly", "rbf"},
		usage: "the `KERNEL`: linear, poly or rbf",
	},
	{flag: "degree", argument: "degree", parse: parseWhole(32), usage: "degree `N` of the poly kernel (default 2)"},
	{flag: "gamma", argument: "gamma", parse: parseReal, usage: "the `VALUE` of γ in the poly and rbf kernels (default 1/features)"},
	{flag: "holdout", argument: "holdout", parse: parseReal, shown: "0", usage: "keep this `SHARE` of each class out of training, to test on", single: true},
	{
		flag: "split", argument: "split", parse: parseWord, shown: "auto", words: []string{"auto", "random", "group", "last"}, single: true,
		usage: "`HOW` the holdout and the folds are chosen: random, group, last (for rows in time order), or auto, which follows 20 or more groups",
	},
	{flag: "split-seed", argument: "split_seed", parse: parseWhole(64), usage: "the number `N` that fixes the holdout and the folds (default: --seed, or the first of several)", single: true},
	{flag: "calibration-folds", argument: "calibration_folds", parse: parseWhole(32), shown: "0", practical: "3", usage: "fit probabilities and the threshold on the scores of `N` folds"},
	{
		flag: "threshold", argument: "threshold", parse: parseWord, shown: "none", practical: "f1 if one of two classes is rare", words: []string{"none", "accuracy", "balanced_accuracy", "f1", "recall=0.8", "precision=0.8"},
		usage: "choose the threshold between two classes for a `GOAL`: accuracy, balanced_accuracy, f1, recall=R, precision=P or none",
	},
	{flag: "name", argument: "name", parse: parseWord, usage: "`NAME` the model", single: true},
	{flag: "priority", argument: "priority", parse: parseWhole(32), shown: "2", usage: "`N` from 1 (first) to 4 (last)", single: true},
	{flag: "queue", argument: "queue", parse: parseWord, shown: defaultQueue, usage: "run on the workers of this `QUEUE`", single: true},
	{flag: "timeout", argument: "timeout", parse: parseDuration, usage: "fail unless done within this `TIME` of submission, such as 90s or 2h", single: true},
}

// groupStarts names the first of the settings under each heading of --help.
var groupStarts = map[string]string{"preset": trainingFlags, "scale": featureFlags, "holdout": testingFlags, "name": jobFlags}

const defaultQueue = "default"

// maxTrials bounds a grid, so that a slip cannot fill the queue.
const maxTrials = 10_000

// choices holds the values that the user gave for each setting, by flag.
type choices map[string][]any

// settingFlag is a pflag.Value that adds to choices.
type settingFlag struct {
	setting
	choices choices
	grid    bool
}

// String is the default that --help appends. One that depends on the preset is part of the usage.
func (f settingFlag) String() string {
	if f.practical != "" {
		return ""
	}
	return f.shown
}

func (f settingFlag) Type() string {
	if f.flag == "no-bias" || f.flag == "pairs" || f.flag == "allow-forgetting" {
		return "bool"
	}
	return "value"
}

func (f settingFlag) Set(given string) error {
	texts := []string{given}
	if !f.grid || f.single {
		f.choices[f.flag] = nil
	} else if f.flag != "init" || !strings.ContainsAny(given, "0123456789") {
		texts = strings.Split(given, ",")
	}
	for _, text := range texts {
		value, err := f.parse(strings.TrimSpace(text))
		if err != nil {
			return err
		}
		f.choices[f.flag] = append(f.choices[f.flag], value)
	}
	return nil
}

// addSettingFlags gives cmd the training flags. In a grid each takes a list.
func addSettingFlags(cmd *cobra.Command, grid bool) choices {
	given := choices{}
	cmd.Flags().SortFlags = false
	var group string
	for _, s := range settings {
		if s.practical != "" {
			s.usage += " (textbook: " + cmp.Or(s.shown, "none") + "; practical: " + s.practical + ")"
		}
		flag := cmd.Flags().VarPF(settingFlag{s, given, grid}, s.flag, "", s.usage)
		group = cmp.Or(groupStarts[s.flag], group)
		setGroup(flag, group)
		if flag.Value.Type() == "bool" {
			flag.NoOptDefVal, flag.DefValue = "true", "false"
		}
		if s.words != nil {
			cobra.CheckErr(cmd.RegisterFlagCompletionFunc(s.flag, cobra.FixedCompletions(s.words, cobra.ShellCompDirectiveNoFileComp)))
		}
	}
	return given
}

// combinations returns every way to take one value of each setting. Where
// kernels vary, each goes without the settings that it has no use for.
func (c choices) combinations() ([]db.Arguments, error) {
	all := []db.Arguments{{}}
	for _, s := range settings {
		values := c[s.flag]
		if len(all)*len(values) > maxTrials {
			return nil, misuse("the grid has more than %d combinations", maxTrials)
		}
		var grown []db.Arguments
		for _, before := range all {
			kernel := before["kernel"]
			unused := len(c["kernel"]) > 1 && (s.flag == "degree" && kernel != "poly" || s.flag == "gamma" && kernel == "linear")
			if len(values) == 0 || unused {
				grown = append(grown, before)
				continue
			}
			for _, value := range values {
				arguments, name := maps.Clone(before), s.argument
				if _, weights := value.([]float64); weights {
					name = "init_weights"
				}
				arguments[name] = value
				grown = append(grown, arguments)
			}
		}
		all = grown
	}
	return all, nil
}

// flagFor returns the flag of cmd that stands for an SQL argument, or else the argument.
func flagFor(cmd *cobra.Command, argument string) string {
	flag := strings.TrimSuffix(argument, "_weights")
	if i := slices.IndexFunc(settings, func(s setting) bool { return s.argument == flag }); i >= 0 {
		flag = settings[i].flag
	}
	if cmd.Flags().Lookup(flag) == nil {
		return argument
	}
	return "--" + flag
}
