import { useRef, useState } from 'preact/hooks';

/** These work with no model too. */
const SUGGESTIONS = {
  'Find judgments on…': '/authority ',
  'Search the documents for…': '/search ',
  'The next hearing': '/hearing',
  'All commands': '/help',
};

interface ComposerProps {
  waiting: boolean;
  suggest: boolean;
  onSend: (text: string) => void;
}

export function Composer({ waiting, suggest, onSend }: ComposerProps) {
  const [draft, setDraft] = useState('');
  const box = useRef<HTMLTextAreaElement>(null);
  const submit = (event: Event) => {
    event.preventDefault();
    const text = box.current?.value ?? '';
    if (waiting || !text.trim()) return;
    onSend(text);
    setDraft('');
  };
  const begin = (command: string) => {
    if (command.endsWith(' ')) setDraft(command + draft);
    else onSend(command);
    box.current?.focus();
  };
  return (
    <form class="composer" onSubmit={submit}>
      <textarea
        ref={box}
        aria-label="Your message"
        placeholder="Ask, or paste authorities"
        rows={2}
        spellcheck={false}
        value={draft}
        onInput={({ currentTarget }) => setDraft(currentTarget.value)}
        // A phone's keyboard has no Shift+Enter, and an Indic one uses Enter to settle a word.
        onKeyDown={(event) => {
          const sends = event.key === 'Enter' && !event.shiftKey && !event.isComposing;
          if (sends && !matchMedia('(pointer: coarse)').matches) submit(event);
        }}
      />
      <button class="primary" aria-disabled={waiting}>
        Send
      </button>
      {suggest && (
        <div class="buttons">
          {Object.entries(SUGGESTIONS).map(([label, command]) => (
            <button type="button" class="quiet" onClick={() => begin(command)}>
              {label}
            </button>
          ))}
        </div>
      )}
    </form>
  );
}
