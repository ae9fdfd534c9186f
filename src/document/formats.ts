// The string formats that schemas may name. The validators that scripts/generated-modules.js makes import them.

function hasCaptureGroup(source: string): boolean {
  try {
    // The empty alternative matches first, so the scanned expression itself never runs.
    return (new RegExp(`|${source}`).exec('')?.length ?? 0) > 1;
  } catch {
    return false;
  }
}

export const FORMATS = {
  uri: (text: string): boolean => URL.canParse(text.trim()),
  'capturing-regex': hasCaptureGroup,
};
