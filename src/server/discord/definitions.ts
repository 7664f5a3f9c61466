import {
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody as Definition,
} from 'discord-api-types/v10';
import { COMMANDS } from './commands';
import { optionsOf } from './command-call';

/** The body of Discord's bulk overwrite of an application's commands. */
export function commandDefinitions(): Definition[] {
  return COMMANDS.map((command) => ({
    type: ApplicationCommandType.ChatInput,
    name: command.name,
    description: command.description,
    options: optionsOf(command).map((option) => option.definition),
    contexts: [InteractionContextType.Guild, InteractionContextType.BotDM, InteractionContextType.PrivateChannel],
    integration_types: [ApplicationIntegrationType.GuildInstall, ApplicationIntegrationType.UserInstall],
  }));
}
