export function Facts({ about }: { about: Record<string, string | number> }) {
  return (
    <dl class="facts">
      {Object.entries(about).map(([label, text]) => (
        <div>
          <dt>{label}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}
