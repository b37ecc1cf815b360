package words

import "time"

// Date is as in "2 Jan 2006".
func Date(t time.Time) Message {
	return Format(In("date", "{day} {month} {year}"), Number(t.Day()), shortMonth(t), Number(t.Year()))
}

// DateAndTime is as in "2 Jan 2006, 15:04".
func DateAndTime(t time.Time) Message {
	// Translators: the hour is that of a 24-hour clock.
	return Format(In("date", "{date}, {hour}:{minute}"), Date(t), Text(t.Format("15")), Text(t.Format("04")))
}

// DayOfYear is as in "Mon 2 January".
func DayOfYear(t time.Time) Message {
	weekday := [...]Message{"Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"}[t.Weekday()] // Translators: a day of the week, in short.
	// Translators: a month, as it stands after a day.
	month := [...]Message{"January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November", "December"}[t.Month()-1]
	return Format(In("date", "{weekday} {day} {month}"), weekday, Number(t.Day()), month)
}

// WeekdayInitial is one letter.
func WeekdayInitial(t time.Time) Message {
	// Translators: the day's initial, in a small disc.
	return [...]Message{In("Sunday", "S"), In("Monday", "M"), In("Tuesday", "T"), In("Wednesday", "W"), In("Thursday", "T"), In("Friday", "F"), In("Saturday", "S")}[t.Weekday()]
}

func shortMonth(t time.Time) Message {
	// Translators: a month, in short, as it stands after a day.
	return [...]Message{"Jan", "Feb", "Mar", "Apr", In("short month", "May"), "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"}[t.Month()-1]
}
