import 'reflect-metadata';
import { GraphQLScalarType } from 'graphql';
import { Field, Float, InputType, Int, ObjectType, registerEnumType, type FieldOptions } from 'type-graphql';
import { z } from 'zod';
import { capitalized } from '../../core/words';
import { JsonType } from '../../operations/common/basics';
import { fieldsOf, isInteger, isWhole, itemOf, outline, valuesOf, type Outline } from '../../shapes/outline';
import { extrasOf } from './extras';

type Direction = 'input' | 'output';
type Declared = object | [Declared];

const PRIMITIVES = new Map<string, object>([
  ['string', String],
  ['boolean', Boolean],
  ['number', Float],
]);

function isPrintable(value: unknown): boolean {
  return Array.isArray(value) ? value.every(isPrintable) : typeof value !== 'object';
}

function innermost(type: Outline): Outline {
  const item = isWhole(type) ? undefined : itemOf(type);
  return item === undefined ? type : innermost(item);
}

export function fieldOptions(type: Outline): Pick<FieldOptions, 'nullable' | 'description' | 'defaultValue'> {
  const whole = type.nullable || type.optional;
  const items = innermost(type) !== type && innermost(type).nullable;
  return {
    nullable: items ? (whole ? 'itemsAndList' : 'items') : whole,
    description: type.description,
    defaultValue: isPrintable(type.fallback) ? type.fallback : undefined,
  };
}

/** Turns zod schemas into type-graphql's classes, by calling its decorators as the functions that they are. */
export class TypeMaker {
  /** The object types that were made, by name. */
  readonly objects = new Map<string, Outline>();
  private readonly made = { input: new Map<object, object>(), output: new Map<object, object>() };

  /** `place` names an object or enum that has no name of its own. */
  declare(type: Outline, direction: Direction, place: string): Declared {
    if (isWhole(type)) return this.scalar(type);
    const item = itemOf(type);
    if (item !== undefined) return [this.declare(item, direction, place)];
    const kind = type.bare._zod.def.type;
    if (kind === 'enum') return this.enumeration(type, type.info?.name ?? place);
    if (kind === 'object') return this.object(type, direction, place);
    if (isInteger(type) || z.globalRegistry.get(type.bare)?.['x-graphql-type'] === 'Int') return Int;
    return PRIMITIVES.get(kind === 'literal' ? typeof valuesOf(type)[0] : kind) ?? this.scalar(outline(JsonType));
  }

  private once(type: Outline, direction: Direction, make: () => object): object {
    const key = type.info ?? type.bare;
    const made = this.made[direction].get(key) ?? make();
    this.made[direction].set(key, made);
    return made;
  }

  /** A scalar passes any value through: the operation's own schema checks it, and words the refusal. */
  private scalar(type: Outline): object {
    const { name = '', description } = type.info ?? {};
    return this.once(type, 'output', () => new GraphQLScalarType({ name, description }));
  }

  private enumeration(type: Outline, name: string): object {
    return this.once(type, 'output', () => {
      const values = Object.fromEntries(valuesOf(type).map((value) => [value, value]));
      registerEnumType(values, { name, description: type.info?.description ?? type.description });
      return values;
    });
  }

  private object(type: Outline, direction: Direction, place: string): object {
    const known = this.made[direction].get(type.info ?? type.bare);
    if (known !== undefined) return known;
    // eslint-disable-next-line @typescript-eslint/no-extraneous-class -- the decorators give it its fields
    const Class = class {};
    this.once(type, direction, () => Class);
    const stem = (type.info?.name ?? place).replace(/Input$/, '');
    const description = type.info?.description ?? type.description;
    const fields = new Map(fieldsOf(type));
    if (direction === 'input') InputType(`${stem}Input`, { description })(Class);
    else {
      ObjectType(stem, { description, simpleResolvers: true })(Class);
      this.objects.set(stem, type);
      for (const [name, extra] of extrasOf(type)) fields.set(name, extra.type);
    }
    for (const [name, field] of fields) {
      const declared = this.declare(field, direction, stem + capitalized(name));
      Field(() => declared, fieldOptions(field))(Class.prototype, name);
    }
    return Class;
  }
}
