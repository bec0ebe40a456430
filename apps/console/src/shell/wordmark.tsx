export function Wordmark() {
  return (
    <span class="wordmark">
      <img src="/console/icon.svg" alt="" width={26} height={26} />
      Vani
    </span>
  );
}
