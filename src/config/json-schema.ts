// The JSON Schema of rocprof-gate.yml, for editors. The bundle script writes it out.
import { toJsonSchema } from '@valibot/to-json-schema';
import { describeSetting, FILE_SETTINGS, settingName } from './settings.ts';

export function settingsJsonSchema(): object {
  const properties = FILE_SETTINGS.map(([key, definition]) => {
    // It describes what may be written, so conversions and the checks after them are left out.
    const { $schema: _, ...schema } = toJsonSchema(definition.schema, { typeMode: 'input', errorMode: 'ignore' });
    return [settingName(key), { description: describeSetting(definition), ...schema }];
  });
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'rocprof-gate.yml',
    type: 'object',
    additionalProperties: false,
    properties: Object.fromEntries(properties),
  };
}
