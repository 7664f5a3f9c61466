import { badInput } from '../../../core/errors';
import { quoted } from '../../../core/words';
import { hitDiceOf, parseHitDice, type HitDice } from '../../../rules/model/hit-dice';
import type { Reading } from '../reading';
import { findClassLevel, saveAsIn } from './saves';

const AVERAGE_DIE = 4.5;
const HIT_POINTS = /^(\d+)(?:[d-](\d+))? ?(?:hp|hit points?|pv)\b/i;
const DICE = /^(1 ?\/ ?[248]|0?[.,]2?5|\d+)(?: ?d(\d+))?(?: ?(\*+))?(?: ?([+-]) ?(\d+)(?![\dd]))?/i;
/** What may follow Hit Dice and is no part of them: hit points, an attack bonus, or a size. */
const BESIDES = /\((?:[^()]*(?:hp|hit points?)[^()]*|[+-]?\d+|\d?d\d+|[sml])\)|,? ?\d+ ?hp\b|\*/gi;

/** A die smaller than a d8 stands for a fraction of one. */
function ofOneDie(sides: number): string {
  return sides === 1 ? '1 hp' : sides === 2 ? '1/4' : sides <= 4 ? '1/2' : sides < 8 ? '1-1' : '1';
}

function ofHitPoints(hitPoints: number): string {
  return hitPoints <= 4 ? `${hitPoints} hp` : String(Math.round(hitPoints / AVERAGE_DIE));
}

/** The Hit Dice at the start of a text, without their asterisks, and how much of the text they are. */
function leading(text: string, reading: Reading): { dice: string; length: number } | undefined {
  const [fixed, least, most] = HIT_POINTS.exec(text) ?? [];
  if (fixed !== undefined) {
    const dice = most === undefined ? ofHitPoints(Number(least)) : ofOneDie(Number(most));
    if (Number(least) > 4) reading.partly('Hit Dice', text, dice);
    return { dice, length: fixed.length };
  }
  const [printed, count = '', sides = '8', , sign = '', modifier = ''] = DICE.exec(text) ?? [];
  if (printed === undefined) return undefined;
  const plain = count.replaceAll(' ', '').replace(',', '.');
  const small = plain === '1' && Number(sides) < 8 && sign === '';
  const underOne = plain === '0' ? '1/2' : plain === '1/8' ? '1 hp' : undefined;
  const dice = small ? ofOneDie(Number(sides)) : (underOne ?? plain + sign + modifier);
  if (underOne !== undefined || (sides !== '8' && (!small || Number(sides) > 4))) {
    reading.warn(`Hit Dice ${quoted(printed)} were read as ${dice}, since a monster's dice are d8s.`);
  }
  return { dice, length: printed.length };
}

function fromText(text: string, reading: Reading): HitDice {
  const found = leading(text, reading);
  if (found === undefined) throw badInput(`${quoted(text)} is not Hit Dice. Write them as in 4, 3+1*, 1/2 or 1 hp.`);
  const specials = Math.min(9, text.split('*').length - 1);
  const { count, modifier } = parseHitDice(found.dice);
  const hitDice = hitDiceOf(count, modifier, specials);
  if (text.slice(found.length).replace(BESIDES, '').trim() !== '') reading.partly('Hit Dice', text, hitDice.text);
  return hitDice;
}

/** People have a level in place of Hit Dice, and some modules print only a save or hit points. */
function standIn({ fields }: Reading): readonly [dice: string, source: string] {
  const level = /\d+/.exec(fields.level ?? '')?.[0] ?? saveAsIn(fields.saves ?? '')?.[1];
  if (level !== undefined) return [Number(level) === 0 ? '1/2' : String(level), `from its level of ${level}`];
  const hitPoints = Number.parseInt(fields.hitPoints ?? '');
  if (!(hitPoints > 0)) return ['1', 'for want of anything to go by'];
  return [String(Math.max(1, Math.round(hitPoints / AVERAGE_DIE))), `from its ${hitPoints} hit points`];
}

export function readHitDice(reading: Reading): HitDice {
  const { hitDice = '' } = reading.fields;
  const level = /^\D/.test(hitDice) ? findClassLevel(hitDice)?.[1] : undefined;
  if (hitDice !== '' && level === undefined) return fromText(hitDice, reading);
  const [dice, source] = level === undefined ? standIn(reading) : [level === 0 ? '1/2' : level, 'from its level'];
  reading.warn(`No Hit Dice are printed, so it has ${dice}, ${source}.`);
  return parseHitDice(dice);
}

/** Each creature's, where they are listed. `HD 3 (13hp)` gives only an average. */
export function readHitPoints({ fields }: Reading): number[] | undefined {
  const text = fields.hitPoints ?? /\(hp:? ?([^()]*)\)/i.exec(fields.hitDice ?? '')?.[1] ?? '';
  const listed = /^(\d{1,4}(?:(?:, ?| and |\/)\d{1,4})*)(?: each| ea)?$/i.exec(text)?.[1];
  const figures = listed?.match(/\d+/g)?.map(Number);
  return figures?.includes(0) === false ? figures : undefined;
}
