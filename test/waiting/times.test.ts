import { describe, expect, it } from 'vitest';
import { zoneNamed, zonesLike } from '../../commands/waiting/zone-names.ts';
import { isQuiet, quietHoursIn, quietHoursText } from '../../src/waiting/quiet-hours.ts';
import { readingsOf } from '../../src/waiting/until.ts';

/** A Monday. */
const now = Date.parse('2026-01-05T12:00Z');
const read = (typed, zone = 'UTC') =>
  readingsOf(typed, { now, zone }).map((time) => new Date(time).toISOString().slice(0, 16));

describe('the end of an absence', () => {
  it.each([
    ['2026-01-08T12:00', ['3d', '3 days', 'for three days', '3 jours', '3j', 'tres días', '3 дня', '72h', '2d 24h']],
    ['2026-01-12T12:00', ['a week', '1w', 'une semaine', 'una semana', 'на неделю', '1 неделя']],
    ['2026-01-10T12:00', ['5 дней']],
    ['2026-02-04T12:00', ['1 month', 'un mois', '1 mes', 'месяц']],
    ['2026-01-06T00:00', ['tomorrow', 'jusqu’à demain', 'mañana', 'до завтра']],
    ['2026-01-09T00:00', ['Friday', 'fri', 'vendredi', 'el viernes', 'до пятницы']],
    ['2026-01-12T00:00', ['Monday', 'до понедельника', 'в понедельник', 'к понедельнику', 'в следующий понедельник']],
    ['2026-01-06T00:00', ['во вторник', 'до вторника', 'ко вторнику']],
    ['2026-01-07T00:00', ['в среду', 'до среды', 'к среде']],
    ['2026-01-08T00:00', ['в четверг', 'до четверга']],
    ['2026-01-10T00:00', ['в субботу', 'до следующей субботы']],
    ['2026-01-11T00:00', ['в воскресенье', 'до воскресенья', 'к воскресенью']],
    [
      '2026-03-12T00:00',
      ['12 March', 'March 12th, 2026', 'Thursday 12 mar', 'le 12 mars', '12 de marzo', '12 марта', '2026-03-12'],
    ],
    ['2026-05-01T00:00', ['1er mai', '1 мая', '1 май', 'May 1st']],
    ['2026-12-25T00:00', ['25/12', '12/25', '25.12.2026', '25-12-26']],
    ['2026-04-04T00:00', ['4/4']],
    ['2027-01-02T00:00', ['2 January']],
  ])('is %s for each of %j', (time, forms) => {
    expect(forms.map((form) => read(form))).toEqual(forms.map(() => [time]));
  });

  it('has two readings where a date is ambiguous', () => {
    expect(read('03/04')).toEqual(['2026-04-03T00:00', '2026-03-04T00:00']);
    expect(read('3 jui')).toEqual(['2026-06-03T00:00', '2026-07-03T00:00']);
  });

  it.each(['', '3', '3m', 'soon', '31 February', '13/13', 'Friday 12 March', '2026-03'])(
    'is not read in "%s"',
    (typed) => {
      expect(read(typed)).toEqual([]);
    },
  );

  it("is a date's midnight in the user's zone, by the clocks of that date", () => {
    expect([read('12 March', 'Europe/Paris'), read('12 April', 'Europe/Paris'), read('tomorrow', 'UTC+13:00')]).toEqual(
      [['2026-03-11T23:00'], ['2026-04-11T22:00'], ['2026-01-06T11:00']],
    );
  });
});

describe('quiet hours', () => {
  it.each(['22-7', '22:00–07:00', 'de 22h à 7h', '10pm to 7am', 'с 22 до 7'])('are read in "%s"', (typed) => {
    expect(quietHoursText(quietHoursIn(typed))).toBe('22:00–07:00');
  });

  it.each(['7-7', '25-7', '22', '10-7am', '22:75-7'])('are not read in "%s"', (typed) => {
    expect(quietHoursIn(typed)).toBeUndefined();
  });

  it('include their first minute and not their last, within a day or across midnight', () => {
    const quietAt = (range, times) =>
      times.map((time) => isQuiet(quietHoursIn(range), 'UTC-03:30', Date.parse(`2026-01-05T${time}-03:30`)));
    expect(quietAt('22-7', ['21:59', '22:00', '00:00', '06:59', '07:00'])).toEqual([false, true, true, true, false]);
    expect(quietAt('9-17', ['08:59', '09:00', '17:00'])).toEqual([false, true, false]);
  });
});

describe('a time zone', () => {
  it.each([
    ['Москва', 'Europe/Moscow'],
    ['londres', 'Europe/London'],
    ['lima', 'America/Lima'],
    ['America/New_York', 'America/New_York'],
    ['+5:30', 'UTC+05:30'],
    ['gmt−3', 'UTC-03:00'],
    ['utc', 'UTC'],
    ['UTC+15', undefined],
    ['San', undefined],
  ])('named "%s" is %s', (typed, zone) => {
    expect(zoneNamed(typed, now)).toBe(zone);
  });

  it('is suggested by its offset today', () => {
    expect(zonesLike('+3', now)).toEqual(['UTC+03:00', 'Europe/Moscow']);
  });
});
