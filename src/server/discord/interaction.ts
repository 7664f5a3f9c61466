import { InteractionType } from 'discord-api-types/v10';
import { z } from 'zod';
import { badInput } from '../../core/errors';
import { parseJson } from '../../core/json';

const id = z.string().regex(/^\d{1,20}$/);
const user = z.object({ id });
/** The caller is `member.user` in a server, and `user` in a direct message. */
const caller = { member: z.object({ user }).optional(), user: user.optional() };
/** What a later edit of the answer needs. */
const editing = {
  application_id: id.optional(),
  token: z.string().min(1).optional(),
  attachment_size_limit: z.int().min(0).optional(),
};

const option = z.object({ name: z.string(), value: z.unknown().optional(), focused: z.boolean().optional() });
const command = z.object({ name: z.string(), options: z.array(option).max(25).default([]) });

/** The parts that we read. Discord sends much more. */
const interactionSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal(InteractionType.Ping) }),
  z.object({ type: z.literal(InteractionType.ApplicationCommand), ...caller, ...editing, data: command }),
  z.object({ type: z.literal(InteractionType.ApplicationCommandAutocomplete), ...caller, data: command }),
  z.object({
    type: z.literal(InteractionType.MessageComponent),
    ...caller,
    ...editing,
    data: z.object({ custom_id: z.string() }),
  }),
]);

export type Interaction = z.output<typeof interactionSchema>;
export type UserInteraction = Exclude<Interaction, { type: InteractionType.Ping }>;
/** One that is answered with a message. */
export type Asking = Exclude<UserInteraction, { type: InteractionType.ApplicationCommandAutocomplete }>;
/** A command's name and options, not yet checked. */
export type Invocation = z.output<typeof command>;

export function readInteraction(body: Buffer): Interaction {
  const { data, error } = interactionSchema.safeParse(parseJson(body.toString(), 'The body'));
  if (data !== undefined) return data;
  const path = error.issues[0]?.path.join('.') ?? '';
  throw badInput('The body is not a Discord ping, command, autocomplete request or button press.', path);
}

export function callerOf(interaction: UserInteraction): string | undefined {
  return (interaction.member?.user ?? interaction.user)?.id;
}
