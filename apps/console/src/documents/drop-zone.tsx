import { useState } from 'preact/hooks';

interface DropZoneProps {
  title: string;
  hint: string;
  multiple?: boolean;
  onFiles: (files: File[]) => void;
}

export function DropZone({ title, hint, multiple, onFiles }: DropZoneProps) {
  const [over, setOver] = useState(false);
  const take = (files?: FileList | null) => files?.length && onFiles([...files]);
  return (
    <label
      class={over ? 'drop-zone over' : 'drop-zone'}
      onDragOver={() => setOver(true)}
      onDragLeave={() => setOver(false)}
      onDrop={({ dataTransfer }) => {
        setOver(false);
        take(dataTransfer?.files);
      }}
    >
      <span class="empty-title">{title}</span>
      <span class="button">{multiple ? 'Choose files' : 'Choose a file'}</span>
      <small>{hint}</small>
      <input
        class="unseen"
        type="file"
        multiple={multiple}
        onChange={({ currentTarget }) => {
          take(currentTarget.files);
          currentTarget.value = '';
        }}
      />
    </label>
  );
}
