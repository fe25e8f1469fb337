package dataset_test

import (
	"fmt"
	"strings"
	"testing"

	"perceptrail/internal/dataset"
	"perceptrail/internal/dataset/datasettest"
)

// visits returns 120 rows with the given columns of identifiers, in which each takes so many values in turn.
func visits(names string, values ...int) string {
	table := names + ",x,y\n"
	for row := range 120 {
		for _, n := range values {
			table += fmt.Sprintf("%03d,", row%n)
		}
		table += fmt.Sprintf("%d,%d\n", row*row%17, row%2)
	}
	return table
}

func TestWhichColumnsGroupTheRows(t *testing.T) {
	for _, c := range []struct{ name, table, flags, key, group, grouping string }{
		{"unique keys", visits("id", 120), "", "id", "", "{[] 0}"},
		{"a repeated key", visits("user_id", 30), "", "user_id", "", "{[user_id] 30}"},
		{"a second id that repeats", visits("id,user_id", 120, 30), "", "id", "user_id", "{[user_id] 30}"},
		{"a second id that does not", visits("id,user_id", 120, 120), "", "id", "", "{[] 0}"},
		{"few groups are stored too", visits("id,shop_id", 120, 3), "", "id", "shop_id", "{[shop_id] 3}"},
		{"enough values come first", visits("id,shop_id,user_id,card_id", 120, 3, 30, 40), "", "id", "user_id", "{[user_id] 30}"},
		{"both columns", visits("user_id,home_id", 60, 40), "", "user_id", "home_id", "{[user_id home_id] 20}"},
		{"few shops do not undo the key", visits("user_id,shop_id", 30, 3), "", "user_id", "shop_id", "{[user_id] 30}"},
		{"nor the group", visits("shop_id,user_id", 3, 30), "", "shop_id", "user_id", "{[user_id] 30}"},
		{"named", visits("user_id,shop", 30, 3), "--group shop", "user_id", "shop", "{[user_id shop] 3}"},
		{"named and the only id", visits("user_id", 3), "--group user_id", "user_id", "", "{[user_id] 3}"},
		{"named as the key too", visits("user", 3), "--id user --group user", "user", "", "{[user] 3}"},
		{"named before another id", visits("user_id,visit_id", 30, 120), "--group 1", "visit_id", "user_id", "{[user_id] 30}"},
		{"turned off", visits("id,user_id", 120, 30), "--group none", "id", "", "{[] 0}"},
		{"missing values tie nothing", "id,user_id,x,y\n1,,1,0\n2,,2,1\n3,a,3,0\n4,a,4,1\n", "", "id", "user_id", "{[user_id] 3}"},
	} {
		d := datasettest.MustPrepare(t, c.table, c.flags)
		datasettest.Equal(t, c.name, []string{d.Encoding.KeyName(), d.Encoding.GroupName(), fmt.Sprint(d.Grouping), strings.Join(d.FeatureNames, " ")},
			[]string{c.key, c.group, c.grouping, "x"})
	}
}

func TestGroupRefusals(t *testing.T) {
	for _, c := range []struct{ table, flags, want string }{
		{visits("shop", 3), "--group y --label y", `"y" is named by both --group`},
		{visits("shop", 3), "--group shop --categorical shop", "never a feature"},
		{visits("shop", 3), "--group store", `"store"`},
		{"shop,x,y\n,1,0\n,2,1\n", "--group shop", "no values to group"},
		{"1 1:2\n-1 2:1\n", "--group 1", "is LIBSVM"},
	} {
		_, err := datasettest.Prepare(t, "-", c.table, datasettest.ParseFlags(c.flags))
		datasettest.Refused(t, err, c.want)
	}
}

func TestLikeCarriesTheGroup(t *testing.T) {
	like := datasettest.Flags{Options: dataset.Options{Like: datasettest.MustPrepare(t, visits("shop", 3), "--group shop").Encoding}}
	d, err := datasettest.Prepare(t, "-", "y,x,shop\n0,1,007\n1,2,7\n0,3,007\n", like)
	datasettest.Check(t, err)
	var groups []string
	datasettest.Check(t, d.Each(t.Context(), func(s *dataset.Sample) error {
		groups = append(groups, s.Group)
		return nil
	}))
	datasettest.Equal(t, "groups", groups, []string{"007", "7", "007"})
	datasettest.Equal(t, "grouping", d.Grouping, dataset.Grouping{GroupedBy: []string{"shop"}, Groups: 2})

	like.Group = "x"
	_, err = datasettest.Prepare(t, "-", visits("shop", 3), like)
	datasettest.Refused(t, err, "--group differs")
}

func TestTheDigestCoversAGroupOnlyWhereThereIsOne(t *testing.T) {
	digest := func(table, flags string) string { return string(datasettest.MustPrepare(t, table, flags).Digest) }
	const table = "id,user_id,x,y\n1,a,1,0\n2,a,2,1\n"
	datasettest.Equal(t, "without a group", digest(table, "--group none") == digest("id,x,y\n1,1,0\n2,2,1\n", ""), true)
	datasettest.Equal(t, "with another group", digest(table, "") == digest(strings.ReplaceAll(table, ",a,", ",b,"), ""), false)
}
