// Two repairs to TypeDoc's search box, which has no options for them.
import { asOneWord } from './search-terms.js';

const dialog = document.querySelector('#tsd-search') as HTMLDialogElement;
const field = dialog.querySelector('input') as HTMLInputElement;

// TypeDoc reads the field as a Lunr query, in which `:` is an operator and `()` must match. So it gets only the words.
Object.defineProperty(field, 'value', {
  get: (): string =>
    asOneWord(Reflect.get(HTMLInputElement.prototype, 'value', field))
      .replace(/[^\p{L}\p{N}_.]+/gu, ' ')
      .trim(),
});

// A link within the page loads nothing, so the box would stay open. Closing it as Escape does also removes its overlay.
dialog.addEventListener('click', ({ target }) => {
  if ((target as Element).closest('a')) dialog.dispatchEvent(new Event('cancel'));
});
