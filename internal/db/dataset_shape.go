package db

// MeanWidth returns how many values a sample stores on average, plus one for the bias.
func (d *Dataset) MeanWidth() int { return int(d.StoredValues/int64(d.Samples)) + 1 }

// PlaneClasses lists the classes that have weights in a job on the dataset: of two, only the second.
func (d *Dataset) PlaneClasses() (classes []int) {
	if len(d.Classes) == 2 {
		return []int{1}
	}
	for class := range d.Classes {
		classes = append(classes, class)
	}
	return classes
}
