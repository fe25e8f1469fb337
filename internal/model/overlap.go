package model

import (
	"context"

	"perceptrail/internal/dataset"
	"perceptrail/internal/db"
)

// An Overlap counts the distinct keys and group values of some rows, and how many of them a model was trained on.
type Overlap struct {
	Keys, TrainedKeys     int
	Groups, TrainedGroups int
}

// Identities gathers the keys and group values of rows. Its zero value is ready to use.
type Identities struct{ keys, groups map[string]struct{} }

// Watch returns the same rows, and gathers their keys and group values as they pass.
func (ids *Identities) Watch(rows Rows) Rows {
	ids.keys, ids.groups = map[string]struct{}{}, map[string]struct{}{}
	return func(each func(*dataset.Sample) error) error {
		return rows(func(s *dataset.Sample) error {
			if s.HasKey {
				ids.keys[s.Key] = struct{}{}
			}
			if s.HasGroup {
				ids.groups[s.Group] = struct{}{}
			}
			return each(s)
		})
	}
}

// Overlap compares them with the training samples of a job, and of those that it descends from. It uses the Identities up.
func (ids *Identities) Overlap(ctx context.Context, database *db.DB, job int64) (Overlap, error) {
	o := Overlap{Keys: len(ids.keys), Groups: len(ids.groups)}
	if o.Keys+o.Groups == 0 {
		return o, nil
	}
	err := database.EachTrainedKey(ctx, job, func(key, group *string) {
		if key != nil {
			delete(ids.keys, *key)
		}
		if group != nil {
			delete(ids.groups, *group)
		}
	})
	o.TrainedKeys, o.TrainedGroups = o.Keys-len(ids.keys), o.Groups-len(ids.groups)
	return o, err
}
